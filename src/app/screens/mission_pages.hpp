#pragma once

// The pages beside the map, before a mission and after it.

#include "app/play/play.hpp"
#include "app/profile/career.hpp"
#include "app/screens/menu.hpp"
#include "replay/explanation.hpp"

namespace nightjar {

Page briefing_page(const Level& level, const Difficulty& difficulty, const Prompts& prompts);

/// `before` is the player's best until now, if any. `next` is the mission to offer, or `none`.
Page won_page(const Level& level, const Ending& ending, const std::optional<Best>& before,
              int next);

Page lost_page(const Session& session, const Ending& ending, bool has_quicksave);

Page why_page(const Explanation& explanation);

}  // namespace nightjar
