#pragma once

#include <string_view>

#include "sim/world.hpp"

namespace nightjar {

/// Why an operative cannot shoot an enemy now, or empty if they can.
std::string_view objection_to_shot(const Mission& mission, const State& state, int operative,
                                   int enemy);

/// The nearest enemy that they can shoot, or else the nearest alive, or else `none`.
int best_target(const Mission& mission, const State& state, int operative);

/// Fires, or reports a `refused` event.
void shoot(const World& world, int operative, int enemy);

}  // namespace nightjar
