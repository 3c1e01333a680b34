#pragma once

#include "sim/state.hpp"

namespace nightjar::sim {

/// The gadget that is an operative's decoy, or `none` while they have it with them.
int decoy_of(const State& state, int operative);

}  // namespace nightjar::sim
