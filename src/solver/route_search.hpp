#pragma once

#include "solver/hazards.hpp"
#include "solver/lattice.hpp"

namespace nightjar {

/// Where one operative is to go, and for how long it must be safe there.
struct RouteRequest {
    Vec2 start;
    /// They stay put until this tick.
    int departure = 0;
    /// From `Lattice::distances_to`.
    std::span<const float> distances;
    /// The metres on foot from `start` to the goal.
    float distance = 0;
    int ticks_of_work = 0;
    /// They must stay until this tick as well as until the work is done, and then linger.
    int stay_until = 0;
    int ticks_to_linger = 0;
};

/// The nearest to a goal that an operative could get.
struct ClosestApproach {
    Vec2 at;
    float metres_short = no_way;
};

struct RouteResult {
    std::optional<Itinerary> itinerary;
    ClosestApproach closest;
};

/// The earliest safe arrival, by safe-interval path planning: an A* search whose nodes are a cell
/// and one of the spans of time in which someone could lie there.
RouteResult find_route(const Lattice& lattice, const Hazards& hazards, const RouteRequest& request,
                       Effort& effort);

}  // namespace nightjar
