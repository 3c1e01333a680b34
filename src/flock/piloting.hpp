#pragma once

// Weighs each bird's urges against one another, and hands the result to flight.

#include <optional>
#include <span>
#include <vector>

#include "flock/bird.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// What the flock has chosen, as its birds need to know it.
struct FlightPlan {
    /// The point to fly towards, or the middle of the ground to land on.
    Vec2 goal;
    float speed = 0;
    /// The radius of that ground, if they are to land or stay down.
    std::optional<float> landing = {};
    /// Degrees that the pattern of perches is turned by, so that two flocks can share the ground.
    float twist = 0;
    /// How long ago the plan began. Birds take off one after another, and not all at once.
    int ticks_old = 0;
    /// What birds on the ground turn from, and take off away from.
    std::optional<Vec2> fright = {};
    /// What birds in the air keep away from.
    std::vector<Vec2> threats = {};
    /// What a hunter picks from.
    std::span<const Bird> prey = {};
};

/// Each bird's own place on the ground. They are spread like the seeds of a sunflower.
Vec2 perch_of(int number, int count, Vec2 middle, float radius, float twist = 0);

/// Moves every bird of a flock through one tick.
void pilot_birds(std::span<Bird> birds, const BirdStats& stats, const FlightPlan& plan, int tick);

}  // namespace nightjar
