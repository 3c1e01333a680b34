#pragma once

#include <span>
#include <string_view>

#include "sim/world.hpp"

namespace nightjar::sim {

/// The point itself, or one beside it if it is inside a wall.
Vec2 ground_at(const WorldGeometry& geometry, Vec2 point, Medium medium = Medium::land);

Operative starting_operative(const Mission& mission, const State& state, int index);

/// Clears an operative's path, steering and task.
void stop(Operative& operative);

void apply_orders(const World& world, std::span<const Order> orders);

/// Gives each operative who is idle the next order of their plan.
void follow_plans(const World& world);

enum class Activity {
    stand,
    walk,
    run,
    crawl,
    carry,
    hidden,
    captive,
    dead,
    climb,
    swim,
    dive,
    aboard,
    push
};
Activity activity_of(const Operative& operative);

}  // namespace nightjar::sim
