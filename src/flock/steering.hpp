#pragma once

// Steering behaviours, each of which gives a force.

#include <span>

#include "core/angle.hpp"
#include "flock/kernel.hpp"

namespace nightjar::flock {

/// The birds to update in one tick: those whose index leaves this remainder.
struct TimeSlice {
    int remainder = 0;
    int divisor = 1;
};

/// Updates `social_force`, which is separation, alignment and cohesion.
void refresh_social_forces(std::span<Bird> birds, const level::BirdStats& stats, TimeSlice slice,
                           Kernel kernel = best_kernel());

Vec2 seek(const Bird& bird, const level::BirdStats& stats, Vec2 goal);

/// A force, and the speed that goes with it.
struct Steering {
    Vec2 force;
    float speed = 0;
};

/// Steers towards a place, slowing almost to a stall over the last `arrive_radius`.
Steering arrive(const Bird& bird, const level::BirdStats& stats, Vec2 place);

struct Evasion {
    Vec2 force;
    /// How urgent the worst threat is, from 0 at `flee_radius` to 1 at half that distance.
    float danger = 0;
};

/// Steers away from the threats within `flee_radius`, or around those that are ahead.
Evasion flee(const Bird& bird, const level::BirdStats& stats, std::span<const Vec2> threats);

/// A slow sideways sway. Birds that are close sway together, which ripples a large flock.
Vec2 wander(const Bird& bird, const level::BirdStats& stats, int number, int tick);

/// Steers towards where the prey will be when the hunter gets there.
Vec2 pursue(const Bird& bird, const level::BirdStats& stats, const Bird& prey);

}  // namespace nightjar::flock
