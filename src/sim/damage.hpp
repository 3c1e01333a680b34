#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// One hit from a bullet, a knife or a blast.
struct Attack {
    level::Target by;
    float damage = 0;
    /// The direction in which the hit was travelling.
    float heading = 0;
    /// A blast destroys even what bullets cannot.
    bool is_blast = false;
};

/// Hurts, kills or destroys the victim, and reports it.
void apply_damage(const World& world, level::Target victim, const Attack& attack);

}  // namespace nightjar::sim
