#pragma once

#include <string_view>

#include "sim/world.hpp"

namespace nightjar::sim {

/// The place itself, or one beside it if an enemy of this type would be inside a wall there.
Vec2 standing_place(const WorldGeometry& geometry, const level::EnemyType& type, Vec2 place);

/// An enemy at the start of a mission, with its own random generator seeded from `random`.
Enemy starting_enemy(const Mission& mission, int index, Random& random);

/// Clears an enemy's senses, knowledge, intent and motion, as when it dies or loses power.
void stop_thinking(Enemy& enemy);

/// Makes an enemy forget what it knew, and begin again in its brain's first state.
void restart_brain(const World& world, int index);

/// Sets an enemy's duty. Any change restarts its brain.
void set_duty(const World& world, int index, Duty duty);

/// The nearest enemy to a place that is alive and outdoors, or `none` if none is within `reach`.
int nearest_enemy(const State& state, Vec2 place, float reach, int except = none);

}  // namespace nightjar::sim
