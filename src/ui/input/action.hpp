#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "core/index.hpp"

namespace nightjar::ui {

/// Something that a key, a mouse button or a gamepad can be bound to. Each has a row in
/// `bindings.cpp`.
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
    ability_4,
    ability_5,
    pistol,
    knock_out,
    drag,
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
    highlight,
    pin_view,
    fold_objectives,
    tip,
    next_move,
    skip,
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

/// The actions that push one way each: up, left, down and right.
using DirectionActions = std::array<Action, 4>;

constexpr DirectionActions steer_actions{Action::steer_up, Action::steer_left, Action::steer_down,
                                         Action::steer_right};
constexpr DirectionActions aim_actions{Action::aim_up, Action::aim_left, Action::aim_down,
                                       Action::aim_right};
constexpr DirectionActions pan_actions{Action::pan_up, Action::pan_left, Action::pan_down,
                                       Action::pan_right};

/// Indexed by the slot of an operative's ability.
inline constexpr std::array ability_actions{Action::ability_1, Action::ability_2, Action::ability_3,
                                            Action::ability_4, Action::ability_5};
/// Indexed by the operative that each selects.
inline constexpr std::array operative_actions{Action::operative_1, Action::operative_2,
                                              Action::operative_3, Action::operative_4,
                                              Action::operative_5, Action::operative_6};

/// The place of an action in one of those lists, or `none`.
inline int index_in(std::span<const Action> actions, Action action) {
    return find_index(actions, [action](Action one) { return one == action; });
}

/// What to press for each action, on the device in the player's hands.
struct KeyLabels {
    std::map<Action, std::string> labels;

    /// Empty if that device cannot do the action.
    [[nodiscard]] std::string of(Action action) const {
        return labels.contains(action) ? labels.at(action) : "";
    }
};

}  // namespace nightjar::ui
