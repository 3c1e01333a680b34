#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Destroys everything on the ground within `radius` metres and not behind a wall, friend or foe.
/// The blast throws rigid bodies, is heard far off, and sets off any alarm whose zone it is in.
void explode(const World& world, level::Target by, Vec2 at, float radius);

}  // namespace nightjar::sim
