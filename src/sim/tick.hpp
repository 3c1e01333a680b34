#pragma once

#include <span>

#include "sim/event.hpp"
#include "sim/mission.hpp"
#include "sim/order.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

State starting_state(const Mission& mission, const Difficulty& difficulty = {});

/// Advances the game by a sixtieth of a second, and adds what happened to `events`. The same
/// mission, state and orders always give the same result.
void tick(const Mission& mission, State& state, std::span<const Order> orders, Events& events);

}  // namespace nightjar::sim
