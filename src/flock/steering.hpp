#pragma once

// What each bird wants, as a force.

#include <span>

#include "flock/bird.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// Updates `social_force` (separation, alignment and cohesion) for the birds whose turn it is.
/// Each has a turn five times a second.
void refresh_social_forces(std::span<Bird> birds, const BirdStats& stats, int tick);

Vec2 seek(const Bird& bird, const BirdStats& stats, Vec2 goal);

}  // namespace nightjar
