#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// The top layer: each flock chooses its mood and its site. It must run before enemies perceive,
/// which uses up the noises.
void choose_moods(const World& world);

/// Makes a place the home of every flock that follows clicks.
void call_tame_flocks(const World& world, Vec2 place);

/// Of the circle that a flock flies round its site.
float orbit_of(const FlockSetup& setup);

}  // namespace nightjar
