#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Brings the layout into line with doors and wrecks. Anyone whose way has changed plans again.
void update_clearings(const World& world);

void cut_fence(const World& world, Vec2 at);

}  // namespace nightjar
