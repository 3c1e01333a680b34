#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// A noise where an operative is, which enemies hear when they next perceive.
void make_noise(const World& world, int operative, float radius);

/// Sends out the shouts and alarms that brains asked for.
void send_calls(const World& world);

/// Lets one enemy hear the noises and calls since the last tick, and feel anyone touching it.
void listen(const World& world, int index);

}  // namespace nightjar
