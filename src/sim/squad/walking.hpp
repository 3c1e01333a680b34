#pragma once

// How operatives get about, alone and together.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Starts an operative moving: out of any hideout, and at a run if asked and able.
void set_off(Operative& operative, bool run);

/// Clears an operative's path, and ends their run.
void halt(Operative& operative);

/// The path to a place, or to one beside it if another operative is there or bound for there.
nav::Path path_to_free_spot(const Mission& mission, const State& state, int operative, Vec2 place);

/// Sets the velocity that each operative wants, from their keys or their path.
void steer_operatives(const World& world);

/// How many metres an operative's footstep would carry, on the ground at `place`.
float step_noise(const Mission& mission, const State& state, int operative, Vec2 place, bool run);

}  // namespace nightjar::sim
