#pragma once

// The simulation's results in words.

#include <string>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "sim/story/badges.hpp"

namespace nightjar::presentation {

/// Why an objective or a mission failed, as a whole sentence.
std::string describe(const level::Level& level, const sim::Failure& failure);

/// Such as `Heron: Engines.`
std::string describe(const level::Level& level, const sim::MessageShown& message);

/// A condition in words, such as `elapsed 2 and not sees_operative`.
std::string describe(const level::Condition& condition);

/// A transition's condition, or if it was the `else` that was taken, its opposite.
std::string describe(const level::Transition& transition, bool held);

struct TransitionText {
    std::string from;
    std::string to;
    /// The whole condition.
    std::string why;
    /// The decisions that settled it, joined by `and`.
    std::string because;
};

TransitionText describe(const level::Level& level, const sim::StateChanged& change);

/// The name of an enemy's state, or else `dead`, or its duty or restraint.
std::string_view activity_of(const level::Level& level, const sim::State& state, int enemy);

/// What a player's progress file calls a badge.
std::string id_of(const level::Level& level, const sim::Badge& badge);

/// `Heron` or `Guard`. Empty for nobody.
std::string name_of_speaker(const level::Level& level, level::Target speaker);

}  // namespace nightjar::presentation
