#pragma once

#include <string>

#include "sim/squad/task_rules.hpp"

namespace nightjar::presentation {

/// What an order's attack would do to its target, in lower case, such as `2 shots to kill`. Empty
/// for an order that is no attack, or whose name says it all.
std::string effect_of(const sim::OrderContext& request);

}  // namespace nightjar::presentation
