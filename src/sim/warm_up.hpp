#pragma once

#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// Builds the regions and navmeshes that an order, a guard or the picture may next ask for, so that
/// no tick has to build one from nothing. It changes no result.
void warm_up(const Mission& mission, const State& state);

}  // namespace nightjar::sim
