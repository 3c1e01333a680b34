#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Fills in each enemy's senses, and updates its knowledge from them. Returns each enemy's
/// strongest stimulus.
std::vector<Stimulus> perceive(const World& world);

}  // namespace nightjar::sim
