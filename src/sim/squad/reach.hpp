#pragma once

// Where a task is aimed, and where it can be done from.

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Metres from an operative's centre: enough to knife a guard without brushing against him.
constexpr float arm_length = 0.85F;

/// Metres further that someone can step into a boat.
constexpr float stride_aboard = 0.9F;

/// The point that someone standing at `from` would aim at, or reach for.
Vec2 aim_point(const OrderContext& request, Vec2 from);

/// The blast radius of the order's target if shot, in metres. Nobody fires from inside that.
float danger_radius(const OrderContext& request);

/// Whether a shot is in range and clear of walls. Ignores anyone or anything standing in the way.
bool is_in_range_and_sight(const OrderContext& request, Vec2 from, float slack = 0);

/// `slack`, in metres, lets work that has begun be finished on a target that is walking away.
bool is_in_reach(const OrderContext& request, Vec2 from, float slack = 0);

}  // namespace nightjar::sim
