#pragma once

#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// The way that an operative takes when told to go to a place. Empty if there is no ground.
Path operative_path(const Mission& mission, const State& state, Vec2 from, Vec2 to);

/// An enemy's way to the nearest place to `to` that it can reach. It always has both ends.
Path enemy_path(const Mission& mission, const Clearings& clearings, int enemy, Vec2 from, Vec2 to);

}  // namespace nightjar
