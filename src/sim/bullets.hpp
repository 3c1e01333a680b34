#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Launches a bullet along the barrel of each enemy whose brain asked to fire.
void fire_guns(const World& world);

/// Sweeps each bullet along its whole step, so that it cannot skip a wall or a target.
void fly_bullets(const World& world);

}  // namespace nightjar
