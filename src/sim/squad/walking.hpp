#pragma once

// How operatives get about, alone and together.

#include "sim/world.hpp"

namespace nightjar {

/// Comes out of hiding, and takes up the pace asked for if that is possible.
void set_off(Operative& operative, bool run);

/// Drops their path.
void halt(Operative& operative);

/// The way to a place, or to one beside it if another operative is there or bound for there.
Path path_to_free_spot(const Mission& mission, const State& state, int operative, Vec2 place);

/// Sets the velocity that each operative wants, from their keys or their path.
void steer_operatives(const World& world);

/// How far a step of theirs would be heard, on the ground at `place`.
float step_noise(const Mission& mission, const State& state, int operative, Vec2 place, bool run);

}  // namespace nightjar
