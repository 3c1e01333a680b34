#pragma once

#include <vector>

#include "sim/world.hpp"

namespace nightjar {

std::vector<Flock> starting_flocks(const Level& level);

/// Moves each flock's goal, then steers and flies its birds.
void update_flocks(const World& world);

Vec2 centre_of(const Flock& flock);

}  // namespace nightjar
