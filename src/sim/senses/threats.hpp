#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// What gives away an operative whom an enemy has in sight. `How::cone` if it is nothing that the
/// enemy notices at once, so that its cone must fill first.
OperativeSeen::How how_noticed(const Mission& mission, const State& state, int enemy,
                               int operative);

}  // namespace nightjar::sim
