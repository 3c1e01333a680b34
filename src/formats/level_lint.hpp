#pragma once

#include "formats/value.hpp"
#include "sim/mission.hpp"

namespace nightjar {

/// Warns of things that load but are surely mistakes. `root` is what the level was read from.
void lint_level(Value root, const Mission& mission);

}  // namespace nightjar
