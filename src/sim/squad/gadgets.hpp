#pragma once

#include "core/ticks.hpp"
#include "sim/world.hpp"

namespace nightjar {

/// From the hand to the ground, however far that is.
constexpr int ticks_of_flight = 3 * ticks_per_second / 5;

/// The gadget that is an operative's decoy, or `none` while they have it with them.
int decoy_of(const State& state, int operative);

/// Lands what was thrown, plays decoys and burns fuses.
void update_gadgets(const World& world);

}  // namespace nightjar
