#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Fills in each enemy's senses, and updates its knowledge from them.
void perceive(const World& world);

}  // namespace nightjar
