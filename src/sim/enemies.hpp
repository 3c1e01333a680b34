#pragma once

#include <string_view>

#include "sim/world.hpp"

namespace nightjar {

/// It gets a generator of its own, seeded from `random`.
Enemy starting_enemy(const Mission& mission, int index, Random& random);

/// Clears all that it senses, knows and intends, as when it dies or loses power.
void stop_thinking(Enemy& enemy);

/// On any change, its brain starts again from the beginning.
void set_duty(const World& world, int index, Duty duty);

/// The nearest enemy to a place that is alive and outdoors, or `none` if none is within `reach`.
int nearest_enemy(const State& state, Vec2 place, float reach, int except = none);

}  // namespace nightjar
