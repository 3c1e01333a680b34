#pragma once

#include "sim/squad/task_table.hpp"

namespace nightjar {

/// Whether the order's bullet, fired from here, would get to its target by the rules that it flies
/// by.
bool would_hit_target(const Request& request, Vec2 from);

}  // namespace nightjar
