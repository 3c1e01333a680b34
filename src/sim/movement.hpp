#pragma once

#include <vector>

#include "physics/bodies.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// A physics body for each operative.
std::vector<physics::Body> squad_bodies(const State& state);

/// A body for each operative, then each enemy. Anyone flying, climbing, hidden, aboard or dead
/// is not solid, and nor is a car that has a rigid body instead.
std::vector<physics::Body> bodies_of(const Mission& mission, const State& state);

/// Moves everyone at the velocity that they want, as far as walls and other bodies allow.
void move_bodies(const World& world);

}  // namespace nightjar::sim
