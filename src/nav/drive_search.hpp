#pragma once

#include "nav/chassis.hpp"
#include "nav/path.hpp"

namespace nightjar::nav {

/// An obstacle that gives way to a square blow at speed.
struct Gate {
    std::vector<Segment> edges;
    /// A unit vector through it.
    Vec2 across;
};

struct DriveRequest {
    const Region& floor;
    /// Obstacles that are not part of the floor's border.
    std::span<const PlacedHull> obstacles;
    Chassis chassis;
    Pose start;
    /// Metres a second at the start, negative in reverse.
    float speed = 0;
    /// A path that is wide enough for the vehicle, but may turn too sharply.
    Path guide;
    /// The place that was asked for, which the guide may stop short of.
    Vec2 goal;
    std::span<const Gate> gates = {};
};

struct Drive {
    std::vector<DriveStep> steps;
    /// False if the search gave up, and the steps only get as near as it had found.
    bool is_complete = false;
    /// Whether steering alone cannot free the vehicle.
    bool is_trapped = false;
};

/// A way along the guide that the whole hull clears and the steering allows, reversing where it
/// must. The search is hybrid A*, and its work is bounded.
Drive plan_drive(const DriveRequest& request);

}  // namespace nightjar::nav
