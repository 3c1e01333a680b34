#pragma once

// How an operative gets within reach of a task.

#include "sim/squad/task_rules.hpp"

namespace nightjar {

/// The way towards the task, which may end without coming within reach.
Path path_towards_task(const Request& request);

/// That way as far as the first place within reach, or nothing if there is no such place.
std::optional<Path> approach_to(const Request& request);

}  // namespace nightjar
