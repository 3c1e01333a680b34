#pragma once

#include <string_view>

#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// It gets a generator of its own, seeded from `random`.
Enemy starting_enemy(const Mission& mission, int index, Random& random);

/// The living enemy nearest to a place, or `none` if there is none within `reach`.
int nearest_enemy(const State& state, Vec2 place, float reach, int except = none);

/// The name of its brain's state, or `dead`.
std::string_view activity_of(const Mission& mission, const State& state, int enemy);

}  // namespace nightjar
