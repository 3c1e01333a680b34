#pragma once

// The words and choices of each screen that is not play itself.

#include <string>
#include <vector>

#include "app/level_file.hpp"
#include "sim/state.hpp"
#include "view/hud/panel.hpp"

namespace nightjar {

enum class Screen { title, briefing, playing, menu, help, save, load, offer, won, lost };

/// It is opened from another screen, and goes back there.
constexpr bool is_side_screen(Screen screen) {
    return screen >= Screen::help && screen <= Screen::offer;
}

/// How an attempt ended.
struct Result {
    int ticks = 0;
    int times_spotted = 0;
    /// A sentence that says why it was lost.
    std::string cause;
    bool was_shot = false;
};

Panel title_panel(const std::vector<LevelFile>& missions);
Panel briefing_panel(const Level& level);
Panel menu_panel(bool has_checkpoint, bool can_save);
Panel help_panel();
Panel won_panel(const Level& level, const State& state, const Result& result);
Panel lost_panel(const Result& result, bool has_checkpoint, bool has_quicksave);

}  // namespace nightjar
