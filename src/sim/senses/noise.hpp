#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// The share of its radius that a noise carries through a wall.
constexpr float muffling = 0.5F;

/// Makes and reports a noise, which enemies hear in the next perception step. `details` has
/// all but its place and radius.
void make_noise(const World& world, const NoiseMade& noise, Noise details = {});

/// Makes an enemy's gunfire or scream, which draws others to that enemy's clue.
void make_danger_noise(const World& world, int enemy, float radius, NoiseMade::Cause cause);

/// Whether a noise carries to a place, allowing for walls.
bool reaches(const WorldGeometry& geometry, Vec2 from, float radius, Vec2 place);

/// Whether a noise reaches the enemy `listener`, allowing for walls and its hearing.
bool carries_to(const Mission& mission, const State& state, const Noise& noise, int listener);

Stimulus stimulus_of(const Noise& noise);

/// Sends out the shouts, screams and alarms that brains asked for.
void send_calls(const World& world);

/// A radio call from nobody, which is how a trigger raises the alarm on a site with no alarms.
void call_everyone_to(const World& world, Vec2 clue);

}  // namespace nightjar::sim
