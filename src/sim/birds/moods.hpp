#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Each flock chooses its mood and its site. Call this before `perceive`, which clears the noises
/// that flocks react to.
void choose_moods(const World& world);

/// Makes a place the home of every flock that follows clicks.
void call_tame_flocks(const World& world, Vec2 place);

/// The radius of the circle that a flock flies round its site, in metres.
float orbit_of(const level::FlockSetup& setup);

}  // namespace nightjar::sim
