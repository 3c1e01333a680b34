#pragma once

// The trail that the squad leaves for dogs.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Metres: two scents ahead, so that a dog never has to stop between them.
constexpr float nose_reach = 1.6F;

/// Adds to an operative's trail if they have moved far enough, and are not in water.
void leave_scent(const World& world, int operative);

void fade_scents(const World& world);

/// Lets one enemy find a scent under its nose that is fresher than any it has found. That becomes
/// its clue, so going to the clue leads it along the trail.
void sniff(const World& world, int enemy);

}  // namespace nightjar::sim
