#pragma once

#include <optional>

#include "sim/event.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// Why an objective can certainly no longer be done. One with no failure may still be too hard.
std::optional<Failure> why_impossible(const Mission& mission, const State& state,
                                      const level::Objective& objective);

/// Why the mission is lost, or nothing while it can go on.
std::optional<Failure> cause_of_loss(const Mission& mission, const State& state);

}  // namespace nightjar::sim
