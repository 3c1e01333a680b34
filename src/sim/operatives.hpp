#pragma once

#include <span>
#include <string_view>

#include "sim/order.hpp"
#include "sim/world.hpp"

namespace nightjar {

/// Stops an operative and puts them at a point, or beside it if it is inside a wall.
void place(const Mission& mission, Operative& operative, Vec2 point);

void apply_orders(const World& world, std::span<const Order> orders);

/// Sets the velocity that each operative wants, from their keys or their path.
void steer_operatives(const World& world);

/// One of `stand`, `walk`, `run`, `crawl` and `dead`.
std::string_view activity_of(const Operative& operative);

}  // namespace nightjar
