#pragma once

#include <string_view>

#include "sim/world.hpp"

namespace nightjar {

/// Why an operative cannot shoot an enemy now, or empty if they can.
std::string_view objection_to_shot(const Mission& mission, const State& state, int operative,
                                   int enemy);

/// Fires, or reports a `refused` event.
void shoot(const World& world, int operative, int enemy);

}  // namespace nightjar
