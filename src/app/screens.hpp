#pragma once

// The words and choices of each screen that is not play itself.

#include <string>
#include <vector>

#include "app/level_file.hpp"
#include "view/hud/panel.hpp"

namespace nightjar {

enum class Screen { title, briefing, playing, menu, help, won, lost };

/// How an attempt ended.
struct Result {
    int ticks = 0;
    int times_spotted = 0;
    /// A sentence that says why it was lost.
    std::string cause;
};

Panel title_panel(const std::vector<LevelFile>& missions);
Panel briefing_panel(const Level& level);
Panel menu_panel(bool has_checkpoint);
Panel help_panel();
Panel won_panel(const Level& level, const Result& result);
Panel lost_panel(const Result& result, bool has_checkpoint);

}  // namespace nightjar
