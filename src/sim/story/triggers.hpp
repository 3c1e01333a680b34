#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Reports the message or checkpoint of each trigger whose moment has come.
void update_triggers(const World& world);

}  // namespace nightjar
