#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Where an operative can go now. A diver swims, unless her hands are full.
Medium medium_of(const Mission& mission, const State& state, int operative);

/// The share of an operative's breath that is left, from 0 to 1.
float breath_left(const Mission& mission, const State& state, int operative);

/// Brings up an operative who has dived. Does nothing to any other.
void come_up(const World& world, int operative);

/// Takes operatives into and out of deep water as they have moved, and counts their breath.
void update_swimmers(const World& world);

}  // namespace nightjar::sim
