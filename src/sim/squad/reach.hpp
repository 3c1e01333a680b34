#pragma once

// Where a task is aimed, and where it can be done from.

#include "sim/squad/task_table.hpp"

namespace nightjar {

/// The middle of the uncut fence that is nearest to a place, if one is close.
std::optional<Vec2> fence_near(const Mission& mission, const State& state, Vec2 place);

/// The point that someone standing at `from` would aim at, or reach for.
Vec2 aim_point(const Request& request, Vec2 from);

/// How far a blast would reach if the order's target were shot. Nobody fires from inside that.
float danger_radius(const Request& request);

/// `slack` lets work that has begun be finished on a target that is walking away.
bool is_in_reach(const Request& request, Vec2 from, float slack = 0);

/// The way towards the task, which may end without coming within reach.
Path path_towards_task(const Request& request);

/// That way as far as the first place within reach, or nothing if there is no such place.
std::optional<Path> approach_to(const Request& request);

}  // namespace nightjar
