#pragma once

// Accidents: a hanging load, or logs or a lorry that will roll, can be let go.

#include "core/ticks.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// Ticks from letting a load go until it lands.
constexpr int ticks_of_falling = ticks_per_second / 2;

/// Whether a thing still hangs, or still stands on the slope where the level put it.
bool can_be_let_go(const Mission& mission, const State& state, int thing);

void let_go(const World& world, int operative, int thing);

/// Moves something that was let go for one more tick.
void roll_on(const World& world, int movable);

}  // namespace nightjar::sim
