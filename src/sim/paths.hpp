#pragma once

#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// The path that an operative takes when sent to a place. Empty if there is no walkable ground.
nav::Path operative_path(const Mission& mission, const State& state, Vec2 from, Vec2 to);

/// An enemy's path to the reachable place nearest to `to`. It always has a start and an end.
nav::Path enemy_path(const Mission& mission, const RemovedObstacles& removed_obstacles, int enemy,
                     Vec2 from, Vec2 to);

}  // namespace nightjar::sim
