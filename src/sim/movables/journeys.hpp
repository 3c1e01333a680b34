#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Extends a use with a drive to somewhere at random that a vehicle might be wanted: a bank for a
/// boat, and a gate or an objective for a lorry. The first of the crew drives, and all get out.
void follow_with_journey(Use& use, const Mission& mission, int vehicle, std::span<const int> crew,
                         Random& random);

}  // namespace nightjar::sim
