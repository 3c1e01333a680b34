#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// The share of its radius that a noise carries through a wall.
constexpr float muffling = 0.5F;

/// Makes and reports a noise, which enemies hear in the next perception step.
void make_noise(const World& world, const NoiseMade& noise, Noise::Kind kind = Noise::Kind::sound);

/// Whether a noise carries to a place, allowing for walls.
bool reaches(const WorldGeometry& geometry, Vec2 from, float radius, Vec2 place);

/// Whether a noise reaches the enemy `listener`, allowing for walls and its hearing.
bool carries_to(const Mission& mission, const State& state, const Noise& noise, int listener);

Stimulus stimulus_of(const Noise& noise);

/// Sends out the shouts and alarms that brains asked for.
void send_calls(const World& world);

/// Lets one enemy hear the noises and calls since the last tick, and feel anyone touching it.
/// Returns the last call that it accepted, or else the last sound that it heard.
Stimulus listen(const World& world, int index);

}  // namespace nightjar::sim
