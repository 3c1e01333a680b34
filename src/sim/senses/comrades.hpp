#pragma once

// Enemies missing a partner, a leader or a follower.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Walks the ghost of each enemy who is gone along his route, so that his partner can tell when
/// they would have met.
void walk_ghosts(const World& world);

/// Lets one enemy find a comrade overdue, later miss him, and at last give up looking.
void look_out_for_comrades(const World& world, int enemy);

}  // namespace nightjar::sim
