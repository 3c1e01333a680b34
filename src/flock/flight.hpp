#pragma once

// Locomotion: turns a steering force into motion.

#include "flock/bird.hpp"
#include "level/stats.hpp"

namespace nightjar::flock {

/// Turns a steering force into one tick of flight. A bird never hovers or reverses: its speed stays
/// between stall and top speed, tending to `wanted_speed`, and its heading changes smoothly. It
/// lands when it has come down to a `wanted_height` of zero.
void fly(Bird& bird, const level::BirdStats& stats, Vec2 force, float wanted_speed,
         float wanted_height);

void take_off(Bird& bird, const level::BirdStats& stats, Vec2 direction);

/// One tick of walking towards a place.
void walk(Bird& bird, Vec2 place);

enum class Wings { folded, gliding, flapping, climbing, braking };

Wings wings_of(const Bird& bird);

}  // namespace nightjar::flock
