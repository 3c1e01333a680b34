#pragma once

// What rigid bodies do to what they hit, and what blasts do to them.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Breaks down any gate that a lorry is about to hit fast enough, which slows the lorry.
void ram_gates(const World& world, int movable);

/// Kills each enemy on foot whom a driven lorry, or something that was let go, has just hit hard.
void run_down(const World& world, int movable, Vec2 velocity);

/// Makes the noise of a body whose velocity a collision has changed by this many metres a second.
void report_crash(const World& world, int movable, Vec2 change);

/// Throws the rigid bodies that a blast reaches, which is twice as far as it kills.
void throw_movables(const World& world, Vec2 at, float radius);

}  // namespace nightjar::sim
