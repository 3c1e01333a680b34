#pragma once

#include <array>
#include <string>

namespace nightjar {

/// Something that a key, a mouse button or a gamepad can be bound to. Each has a row, in this
/// order, in `app/input/actions.cpp`.
enum class Action {
    point,
    confirm,
    study,
    steer_up,
    steer_left,
    steer_down,
    steer_right,
    run,
    crawl,
    ability_1,
    ability_2,
    ability_3,
    pistol,
    aim_up,
    aim_left,
    aim_down,
    aim_right,
    next_operative,
    operative_1,
    operative_2,
    operative_3,
    operative_4,
    operative_5,
    operative_6,
    whole_squad,
    add_to_group,
    pan_up,
    pan_left,
    pan_down,
    pan_right,
    drag_map,
    zoom_in,
    zoom_out,
    zoom_step,
    pause,
    fast_forward,
    rewind,
    explain,
    export_test,
    quicksave,
    quickload,
    retry,
    menu,
    help,
    edit,
    overlay,
    fullscreen,
};

constexpr int action_count = static_cast<int>(Action::fullscreen) + 1;

constexpr int number_of(Action action) {
    return static_cast<int>(action);
}

/// For actions that come in runs: `action_after(Action::ability_1, slot)`.
constexpr Action action_after(Action first, int steps) {
    return static_cast<Action>(number_of(first) + steps);
}

/// What to press for each action, on the device in the player's hands. Empty where nothing will do.
struct KeyLabels {
    std::array<std::string, action_count> labels;

    [[nodiscard]] const std::string& of(Action action) const { return labels[number_of(action)]; }
};

}  // namespace nightjar
