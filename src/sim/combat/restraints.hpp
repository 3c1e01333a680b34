#pragma once

// Enemies who are alive but cannot act: held, trapped, knocked out or tied up.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Keeps an enemy still and silent for a moment. Unless it is held again, it turns on `operative`.
void hold(const World& world, int enemy, int operative);

/// Makes an enemy helpless for so many ticks, or with zero, until someone helps it.
void restrain(const World& world, int enemy, Restraint restraint, int ticks, level::Target by);

/// Puts a helpless enemy back on its feet, and restarts its brain.
void release(const World& world, int enemy);

/// The same, for an enemy that has come round or been helped by a comrade, and reports it.
void wake(const World& world, int enemy, level::Target helper = {});

/// Runs down the timers of restraints and staggers.
void update_restraints(const World& world);

}  // namespace nightjar::sim
