#pragma once

// The middle layer: what each bird wants, as forces.

#include <span>

#include "flock/kernel.hpp"

namespace nightjar {

/// Headings that step by this angle never repeat and never bunch.
constexpr float golden_angle = 137.508F;

/// Whose turn it is to look at their neighbours: each bird whose number leaves this remainder.
struct Turn {
    int remainder = 0;
    int divisor = 1;
};

/// Updates `social_force`, which is separation, alignment and cohesion.
void refresh_social_forces(std::span<Bird> birds, const BirdStats& stats, Turn turn,
                           Kernel kernel = best_kernel());

Vec2 seek(const Bird& bird, const BirdStats& stats, Vec2 goal);

/// A force, and the speed that goes with it.
struct Urge {
    Vec2 force;
    float speed = 0;
};

/// Heads for a place, slowing almost to a stall over the last `arrive_radius`.
Urge arrive(const Bird& bird, const BirdStats& stats, Vec2 place);

/// From 0 at `flee_radius` to 1 well inside it.
float danger_from(const Bird& bird, const BirdStats& stats, Vec2 threat);

/// Away from a threat, and round it if it is ahead.
Vec2 flee(const Bird& bird, const BirdStats& stats, Vec2 threat);

/// A slow sideways sway. Birds that are close sway together, which ripples a large flock.
Vec2 wander(const Bird& bird, const BirdStats& stats, int number, int tick);

/// Heads for where the prey will be by the time that it gets there.
Vec2 pursue(const Bird& bird, const BirdStats& stats, const Bird& prey);

}  // namespace nightjar
