#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace nightjar {

/// Something that a key or a button asks the game to do.
enum class Command {
    open_mission,
    resume,
    retry,
    restart,
    menu,
    help,
    back,
    title,
    quit,
    select,
    select_all,
    crawl,
    ability,
    pistol,
    confirm,
    quicksave,
    quickload,
    save_screen,
    load_screen,
    save,
    load,
    turn_page,
    overlay,
    pause,
    fast_forward,
    minimap,
    objectives,
};

/// A part of the screen that takes clicks.
struct Hotspot {
    Rect rect;
    Command command;
    /// Which mission, operative, ability or save.
    int number = 0;
};

using Hotspots = std::vector<Hotspot>;

}  // namespace nightjar
