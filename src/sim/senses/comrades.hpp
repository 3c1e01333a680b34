#pragma once

// Enemies missing a partner, a leader or a follower.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Walks the ghost of each enemy who is gone along his route, so that his partner can tell when
/// they would have met.
void walk_ghosts(const World& world);

/// Lets one enemy find a comrade overdue, and later miss him. The clue is then where he left off.
void look_out_for_comrades(const World& world, int enemy);

}  // namespace nightjar::sim
