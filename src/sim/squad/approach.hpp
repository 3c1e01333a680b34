#pragma once

// How an operative gets within reach of a task.

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// The path towards the task, which may end without coming within reach.
nav::Path path_towards_task(const OrderContext& request);

/// `path_towards_task` cut at the first place within reach, or nothing if there is none.
std::optional<nav::Path> approach_to(const OrderContext& request);

}  // namespace nightjar::sim
