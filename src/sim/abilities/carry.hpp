#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Refuses the order unless its target is a body that lies on the ground.
std::optional<level::Refusal> check_body(const OrderContext& request);

/// Puts down the body or the barrel that an operative carries, if there is one and it has room.
void put_down(const World& world, int operative);

}  // namespace nightjar::sim
