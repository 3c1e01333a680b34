#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Launches a bullet along the barrel of each enemy whose brain asked to fire.
void fire_guns(const World& world);

/// Whether the bullet would hit nothing but its target on the way to `aim`, if everyone stood
/// still.
bool has_clear_flight(const Mission& mission, const State& state, const Bullet& bullet, Vec2 aim,
                      level::Target target);

/// Sweeps each bullet along its whole step, so that it cannot skip a wall or a target.
void fly_bullets(const World& world);

}  // namespace nightjar::sim
