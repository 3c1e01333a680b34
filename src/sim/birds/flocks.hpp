#pragma once

#include <vector>

#include "sim/world.hpp"

namespace nightjar::sim {

std::vector<Flock> starting_flocks(const level::Level& level);

/// Moves each flock's goal and centre as its mood requires, then its birds.
void move_flocks(const World& world);

/// The mean position of a flock's birds. Only for their own steering, never for gameplay.
Vec2 centroid_of(const Flock& flock);

}  // namespace nightjar::sim
