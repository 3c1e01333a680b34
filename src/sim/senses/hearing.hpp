#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whether a stone that an enemy heard now would make it look for the thrower.
bool is_one_stone_too_many(const Mission& mission, const State& state, int enemy);

/// Lets one enemy hear the noises and calls since the last tick, and feel anyone touching it.
/// Returns the last call that it accepted, or else the last sound that it heard.
Stimulus listen(const World& world, int index);

}  // namespace nightjar::sim
