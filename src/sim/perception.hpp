#pragma once

#include "sim/world.hpp"
#include "vision/sight.hpp"

namespace nightjar {

/// The cone of an enemy as it is now. Detection and drawing both start from this.
Cone cone_of(const Mission& mission, const State& state, int enemy);

bool is_alerted(const Mission& mission, const State& state, int enemy);

/// Fills in each enemy's senses, and updates its memory from them.
void perceive(const World& world);

}  // namespace nightjar
