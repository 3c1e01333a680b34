#pragma once

#include <string_view>

#include "audio/speakers.hpp"
#include "level/level.hpp"
#include "sim/event.hpp"

namespace nightjar {

/// The sound that an event makes.
struct Cue {
    /// Empty for silence.
    std::string_view sound = {};
    /// Nothing for a sound that is news for the player, and comes from no place in the world.
    std::optional<Vec2> at = {};
    Priority priority = at ? Priority::action : Priority::warning;
    /// However far off, it is played at this volume or more.
    float least_volume = 0;
};

/// No warning is so far away that the player misses it.
constexpr float quietest_warning = 0.3F;

Cue cue_for(const Level& level, const State& state, const Event& event);

}  // namespace nightjar
