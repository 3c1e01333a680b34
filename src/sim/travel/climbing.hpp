#pragma once

#include "sim/travel/links.hpp"

namespace nightjar::sim {

/// Starts a climb for an operative whose path has come to a link, or who is steered into one.
void climb_if_at_link(const World& world, int operative);

/// The same for an enemy, by its path.
void enemy_climbs_if_at_link(const World& world, int enemy);

/// The velocity that takes a climber one tick further.
Vec2 advance_climb(Climb& climb, Vec2 at);

/// The enemy that someone who dropped to a place now would land on, or `none`.
int enemy_under_drop(const Mission& mission, const State& state, Vec2 landing);

/// Ends each climb that is over. Whoever has been struck down on the way falls to the foot.
void finish_climbs(const World& world);

}  // namespace nightjar::sim
