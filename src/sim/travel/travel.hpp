#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Turns each enemy's intent into a heading and a velocity, in its own way of moving.
void steer_enemies(const World& world);

}  // namespace nightjar::sim
