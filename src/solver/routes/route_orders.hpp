#pragma once

// Turns a route over the grid into the few orders that a player would give.

#include "formats/scenarios/scenario.hpp"
#include "solver/routes/hazards.hpp"
#include "solver/routes/walk_grid.hpp"

namespace nightjar::solver {

/// Smooths a route by joining short moves into long ones, wherever that is as safe and no slower.
TimedRoute smoothed_route(const TimedRoute& route, const WalkGrid& grid, const Hazards& hazards);

/// The orders that follow a route from `state`, and keep the operative safe until `last_tick`.
std::vector<formats::TimedOrder> orders_for(const TimedRoute& route, const Hazards& hazards,
                                            const sim::State& state, int operative, int last_tick);

}  // namespace nightjar::solver
