#pragma once

// Turns a route over the grid into the few orders that a player would give.

#include "formats/scenarios/script.hpp"
#include "solver/routes/flood.hpp"

namespace nightjar::solver {

/// One operative's way between two manoeuvres.
struct Route {
    int operative = 0;
    /// Where they really are at the start, which may be a little off `first_cell`.
    Vec2 start;
    int first_cell = 0;
    bool starts_crawling = false;
    bool starts_under_water = false;
    StepRange steps;
    /// The step by which they must have arrived. They wait from then on.
    int deadline = 0;
    std::vector<Hop> hops;
};

struct RouteOrders {
    std::vector<formats::TimedOrder> orders;
    Vec2 end;
    bool ends_crawling = false;
    /// Where the operative is in each step, or nothing while indoors.
    std::vector<std::optional<Vec2>> track;
};

/// Joins hops into long straight moves wherever that is as safe and no slower, and adds the changes
/// of stance and the dives.
RouteOrders orders_for(const Route& route, const Site& site, WalkGrids& grids,
                       const Timeline& timeline, const Mobility& mobility, const Dangers& dangers);

}  // namespace nightjar::solver
