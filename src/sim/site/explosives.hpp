#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Destroys all on the ground that is within the radius and not behind a wall, friend or foe. It
/// is heard far off, and sets off the alarms of its zone.
void explode(const World& world, Target by, Vec2 at, float radius);

}  // namespace nightjar
