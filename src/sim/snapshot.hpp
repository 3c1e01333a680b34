#pragma once

#include "sim/event.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// An `actor` event for each operative and each enemy, saying how it is now.
Events snapshot_actors(const Mission& mission, const State& state);

}  // namespace nightjar
