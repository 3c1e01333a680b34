#pragma once

#include "core/random.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

/// A yard of random walls, alleys and posts beside a river with rocks in it. It has two lorries, a
/// dinghy, crates, barrels, a gate, and cars and guards whose guns do no harm. The operatives are a
/// driver, a rower and a pusher, in that order.
Level random_yard(Random& random);

}  // namespace nightjar::test
