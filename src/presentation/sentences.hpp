#pragma once

// The simulation's results in words.

#include <string>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "sim/story/badges.hpp"

namespace nightjar::presentation {

/// Why an objective or a mission failed, as a whole sentence.
std::string describe(const level::Level& level, const sim::Failure& failure);

/// A condition in words, such as `elapsed 2 and not sees_operative`.
std::string describe(const level::Condition& condition);

struct TransitionText {
    std::string from;
    std::string to;
    std::string why;
};

TransitionText describe(const level::Level& level, const sim::StateChanged& change);

/// The name of an enemy's state, or `dead`, `unpowered` or `reserve`.
std::string_view activity_of(const level::Level& level, const sim::State& state, int enemy);

/// What a player's progress file calls a badge.
std::string id_of(const level::Level& level, const sim::Badge& badge);

}  // namespace nightjar::presentation
