#pragma once

#include "physics/rigid_bodies.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// The rigid bodies at the start of a mission. The state's enemies must be in place.
std::vector<Movable> starting_movables(const Mission& mission, const State& state);

/// Drives, pushes, rolls and slows the rigid bodies, and moves them through one tick.
void move_movables(const World& world);

/// The loose bodies, as they shove people aside.
std::vector<physics::RigidBody> loose_bodies(const Mission& mission, const State& state);

/// Parks each body that has come to rest, and keeps crews and carried things where they belong.
void settle_movables(const World& world);

}  // namespace nightjar::sim
