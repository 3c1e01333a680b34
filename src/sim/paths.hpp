#pragma once

#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// An operative's shortest way to the reachable place nearest to `to`, by any links that they can
/// take. Empty if there is no walkable ground.
nav::Path operative_route(const Mission& mission, const State& state, int operative, Vec2 to);

/// The path that an operative takes when sent to a place, which may be inside a wall.
nav::Path operative_path(const Mission& mission, const State& state, int operative, Vec2 to);

/// An enemy's path to the reachable place nearest to `to`. It always has a start and an end.
nav::Path enemy_path(const Mission& mission, const RemovedObstacles& removed_obstacles, int enemy,
                     Vec2 from, Vec2 to);

}  // namespace nightjar::sim
