#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Ticks off objectives, and decides whether the mission is won or lost.
void update_objectives(const World& world);

}  // namespace nightjar
