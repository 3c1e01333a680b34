#pragma once

// Sliding along walls can take a vehicle where no steering gets it out again. It then scrapes back
// exactly the way that it came, whatever its tyres would say.

#include "sim/movables/movable.hpp"
#include "sim/movables/movable_setup.hpp"

namespace nightjar::sim {

/// Adds a vehicle's pose to its trail, if it has moved far enough.
void extend_trail(const MovableSetup& setup, Movable& body);

/// Sets the velocity and spin that take a vehicle one tick back along its trail.
void retrace_trail(const MovableSetup& setup, Movable& body);

}  // namespace nightjar::sim
