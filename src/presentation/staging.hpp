#pragma once

// Finds the bark or the beat for a moment: the level's own, or else the game's usual one.

#include <string_view>

#include "level/level.hpp"

namespace nightjar::presentation {

/// One of a speaker's lines for a cue, which `round` chooses among them. Null if there is none.
const level::Bark* bark_for(const level::Level& level, level::Target speaker, std::string_view cue,
                            int round);

/// Null if nothing marks this moment.
const level::Beat* beat_for(const level::Level& level, level::Moment moment);

/// The level's own opening, or else a look at each objective that the player is told of.
std::vector<level::OpeningShot> opening_of(const level::Level& level);

}  // namespace nightjar::presentation
