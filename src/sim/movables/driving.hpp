#pragma once

// From where a driver wants to go to what they do with the controls.

#include "sim/movables/tyres.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

/// Plans a vehicle's way to a place, in place of any other.
void start_drive(const World& world, int movable, Vec2 goal, bool hurries);

/// The controls that keep a vehicle on its route, at up to `speed`. If it is held up, it backs off
/// and plans again. Nothing once it has arrived, or has tried enough and can get no nearer.
std::optional<Controls> follow_route(const World& world, int movable, float speed, bool hurries);

/// The controls that send a vehicle in a direction, as held on keys or a stick. It reverses for a
/// direction that is behind it, and backs off from a wall that keeps it from turning.
Controls head_towards(const MovableSetup& setup, Movable& body, Vec2 direction, float speed);

}  // namespace nightjar::sim
