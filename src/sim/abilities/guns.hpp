#pragma once

// What the pistol, the rifle and the harpoon share.

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Whether the order's bullet, fired from `from`, would reach its target.
bool would_hit_target(const OrderContext& request, Vec2 from);

std::optional<level::Refusal> check_shot(const OrderContext& request);
void fire_gun(const World& world, const Order& order);

}  // namespace nightjar::sim
