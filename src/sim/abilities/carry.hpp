#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Refuses the order unless its target is a body that lies on the ground.
std::optional<level::Refusal> check_body(const OrderContext& request);

/// Does nothing if the operative carries no body.
void put_down_body(const World& world, int operative);

}  // namespace nightjar::sim
