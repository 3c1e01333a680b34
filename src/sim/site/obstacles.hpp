#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Updates the removed obstacles from doors, wrecks and rigid bodies. Anyone whose path is affected
/// plans again.
void update_obstacles(const World& world);

void cut_fence(const World& world, Vec2 at);

}  // namespace nightjar::sim
