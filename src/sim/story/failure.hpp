#pragma once

#include <optional>

#include "sim/event.hpp"
#include "sim/world.hpp"

namespace nightjar {

/// Gives a failure only when that is certain: an objective without one may still be too hard.
std::optional<Failure> why_impossible(const Mission& mission, const State& state,
                                      const Objective& objective);

/// Nothing while the mission can go on.
std::optional<Failure> cause_of_loss(const Mission& mission, const State& state);

}  // namespace nightjar
