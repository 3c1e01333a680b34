#pragma once

#include "flock/bird.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// Turns a steering force into one tick of flight. A bird never hovers or reverses: its speed stays
/// between stall and top speed, tending to `wanted_speed`, and its heading changes smoothly.
void fly(Bird& bird, const BirdStats& stats, Vec2 force, float wanted_speed);

}  // namespace nightjar
