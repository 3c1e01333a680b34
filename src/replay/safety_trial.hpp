#pragma once

#include <stop_token>

#include "sim/tick.hpp"

namespace nightjar::replay {

/// Orders that stop everyone.
std::vector<sim::Order> orders_to_halt(const sim::State& state);

/// Whether a moment is safe for a checkpoint: the squad could stand still unnoticed for a few
/// seconds. Finding out takes many ticks.
bool is_safe_moment(const sim::Mission& mission, sim::State state, const std::stop_token& stop);

}  // namespace nightjar::replay
