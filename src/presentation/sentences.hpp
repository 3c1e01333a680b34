#pragma once

// The simulation's results in words.

#include <string>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "sim/story/badges.hpp"

namespace nightjar {

/// Why an objective or a mission failed, as a whole sentence.
std::string describe(const Level& level, const Failure& failure);

/// A condition in words, such as `elapsed 2 and not sees_operative`.
std::string describe(const Condition& condition);

struct TransitionText {
    std::string from;
    std::string to;
    std::string why;
};

TransitionText describe(const Level& level, const StateChanged& change);

/// The name of an enemy's state, or `dead`, `unpowered` or `reserve`.
std::string_view activity_of(const Level& level, const State& state, int enemy);

/// What a player's progress file calls a badge.
std::string id_of(const Level& level, const Badge& badge);

}  // namespace nightjar
