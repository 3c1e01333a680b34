#pragma once

#include "solver/routes/hazards.hpp"
#include "solver/routes/walk_grid.hpp"

namespace nightjar::solver {

/// Where one operative is to go, and for how long it must be safe there.
struct RouteRequest {
    Vec2 start;
    /// The operative stays at `start` until this tick.
    int departure = 0;
    /// From `WalkGrid::distances_to`.
    std::span<const float> distances;
    /// The metres on foot from `start` to the goal.
    float distance = 0;
    int ticks_of_work = 0;
    /// The goal must be safe until this tick and until the work is done, plus `ticks_to_linger`.
    int stay_until = 0;
    int ticks_to_linger = 0;
};

/// The nearest to a goal that an operative could get.
struct ClosestApproach {
    Vec2 at;
    float metres_short = no_path;
};

struct RouteResult {
    std::optional<TimedRoute> route;
    ClosestApproach closest;
};

/// The earliest safe arrival, by safe-interval path planning: an A* search whose nodes are a cell
/// and one of the spans of time in which someone could lie there.
RouteResult find_route(const WalkGrid& grid, const Hazards& hazards, const RouteRequest& request,
                       WorkMeter& meter);

}  // namespace nightjar::solver
