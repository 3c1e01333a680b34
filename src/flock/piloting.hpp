#pragma once

// Blends each bird's steering behaviours, and passes the result to locomotion.

#include <optional>
#include <span>

#include "flock/bird.hpp"
#include "level/stats.hpp"

namespace nightjar::flock {

/// The flock's current decision, which each of its birds follows.
struct FlightPlan {
    /// The point to fly towards, or the middle of the ground to land on.
    Vec2 goal;
    float speed = 0;
    /// The radius of the landing ground, if the birds are to land or stay down.
    std::optional<float> landing = {};
    /// Degrees that the pattern of perches is turned by, so that two flocks can share the ground.
    float perch_rotation = 0;
    /// The age of the plan, which staggers the birds' take-offs.
    int ticks_old = 0;
    /// A position that birds on the ground walk away from, and take off away from.
    std::optional<Vec2> fright = {};
    /// Positions that birds in the air flee.
    std::span<const Vec2> threats = {};
    /// The birds that a predator may chase.
    std::span<const Bird> prey = {};
};

/// One bird's landing position. Positions follow a sunflower spiral, which spreads them evenly.
Vec2 perch_of(int number, int count, Vec2 middle, float radius, float perch_rotation = 0);

/// Moves every bird of a flock through one tick.
void update_birds(std::span<Bird> birds, const level::BirdStats& stats, const FlightPlan& plan,
                  int tick);

}  // namespace nightjar::flock
