#pragma once

// What enemies do with their hands: freeing a comrade, restoring power and stopping a decoy.

#include "sim/world.hpp"

namespace nightjar::sim {

/// The nearest helpless comrade that an enemy knows of and could walk straight to, or `none` if
/// there is none within `metres`.
int comrade_to_help(const Mission& mission, const State& state, int enemy, float metres);

/// Carries out the chores that brains asked for.
void do_chores(const World& world);

}  // namespace nightjar::sim
