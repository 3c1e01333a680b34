#pragma once

#include "nav/drive_search.hpp"
#include "sim/world.hpp"

namespace nightjar::sim {

struct DrivePlan {
    nav::Drive drive;
    /// The length of the way, were the vehicle able to turn on the spot.
    float metres = 0;
    /// Whether the way leads through a gate, or something that will be knocked aside.
    bool rams = false;
    /// Whether the vehicle must first scrape back along its trail.
    bool retraces = false;
};

/// A vehicle's way to a place, or as near as it can get. A lorry rams what is in the way if there
/// is no other way, or if it is in a hurry.
DrivePlan plan_drive(const Mission& mission, const State& state, int movable, Vec2 goal,
                     bool hurries);

/// Builds the geometry that planning a vehicle's drive would need.
void warm_up_driving(const Mission& mission, const State& state, int movable);

/// A route as points, from where the vehicle is.
nav::Path path_of(Vec2 from, std::span<const nav::DriveStep> route);

/// Which of those that the floor knows nothing of are wanted.
enum class Traffic { standing, all };

/// The loose vehicles near a vehicle, and the people of its own side, whom it must not run into.
std::vector<PlacedHull> traffic_near(const Mission& mission, const State& state, int movable,
                                     float metres, Traffic which);

}  // namespace nightjar::sim
