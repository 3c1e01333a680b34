#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// A door never shuts on anyone.
bool is_doorway_occupied(const Mission& mission, const State& state, int door);

/// Doors on a circuit follow its power, and guards open the plain ones that are in their way.
void update_doors(const World& world);

}  // namespace nightjar
