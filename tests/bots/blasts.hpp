#pragma once

#include "bots/turn.hpp"

namespace nightjar::bots {

bool has_live_charge(const sim::State& state);

/// Claims anyone who is near a charge that is about to go off, and runs them clear.
void dodge_blasts(Turn& turn);

}  // namespace nightjar::bots
