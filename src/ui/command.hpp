#pragma once

#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "core/index.hpp"
#include "ui/input/action.hpp"

namespace nightjar {

/// Something that a button on the screen asks the game to do. Comments say what its number is.
enum class MenuCommand {
    open,  ///< A `Screen`.
    back,
    tab,
    scroll,        ///< -1 for up, or 1 for down.
    open_mission,  ///< An index into the catalogue.
    edit,          ///< The same, or `none` for a new level.
    resume,
    retry,  ///< For these five, `confirmed` skips the question about unsaved play.
    restart,
    missions,
    title,
    quit,

    explain,
    rewind_to,  ///< A tick.
    watch,

    quickload,
    load_latest,
    save,
    load,  ///< For these three, an index into the listed saves.
    delete_save,
    delete_save_now,

    choose_difficulty,
    set_option,  ///< An index into `options()`.
    rebind,      ///< An `Action` times `slot_count`, plus a slot.
    unbind,
    reset_bindings,  ///< `confirmed` skips the question.
};

constexpr int confirmed = 1;

/// What a control of a menu asks for.
struct Choice {
    MenuCommand command;
    int number = 0;
    int value = 0;
};

/// Does what the action's key would do.
struct PressAction {
    Action action;
};

/// Looks at the place that was clicked on the minimap.
struct PanToMinimap {};

/// Looks at the next objective.
struct PanToObjective {};

/// Goes to the moment under the mouse on the scrubber, for as long as the button is held.
struct Seek {};

using Command = std::variant<PressAction, PanToMinimap, PanToObjective, Seek, Choice>;

/// A control on a page: which line of controls it is in, and where along it.
struct Focus {
    int line = 0;
    int column = 0;

    bool operator==(const Focus&) const = default;
};

constexpr Focus nowhere{none, none};

/// A part of the screen that takes clicks.
struct Hotspot {
    Rect rect;
    Command command;
    Focus focus = nowhere;
};

using Hotspots = std::vector<Hotspot>;

/// The topmost one there, or null.
inline const Hotspot* hotspot_at(const Hotspots& hotspots, Vec2 pixel) {
    for (int index = count_of(hotspots) - 1; index >= 0; --index) {
        if (contains(hotspots[index].rect, pixel)) {
            return &hotspots[index];
        }
    }
    return nullptr;
}

}  // namespace nightjar
