#pragma once

// From a route over the lattice to the few orders that a player would give.

#include "formats/scenario.hpp"
#include "solver/hazards.hpp"
#include "solver/lattice.hpp"

namespace nightjar {

/// Joins short strides into long ones, wherever that is as safe and no slower.
Itinerary straightened(const Itinerary& itinerary, const Lattice& lattice, const Hazards& hazards);

/// The orders that follow an itinerary from `state`, and keep the operative safe until `last_tick`.
std::vector<TimedOrder> orders_for(const Itinerary& itinerary, const Hazards& hazards,
                                   const State& state, int operative, int last_tick);

}  // namespace nightjar
