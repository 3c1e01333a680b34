#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Turns each enemy as its brain asked, as far as its turn rate allows.
void turn_enemies(const World& world);

/// Moves everyone at the velocity that they want, as far as walls and other bodies allow.
void move_bodies(const World& world);

}  // namespace nightjar
