#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whether an enemy is dead, or a thing destroyed or taken.
bool is_gone(const State& state, level::Target target);

/// Reports the message or checkpoint of each trigger whose moment has come.
void update_triggers(const World& world);

}  // namespace nightjar::sim
