#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Turns the intent of a car that is a rigid body into the use of its controls and its gun.
void drive_car(const World& world, int enemy);

}  // namespace nightjar::sim
