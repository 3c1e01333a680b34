#pragma once

// Random levels that are known to have a win in which nobody is seen.

#include "support/levels.hpp"

namespace nightjar::test {

struct SolvableLevel {
    std::string json;
    /// Orders that win it unseen.
    std::vector<TimedOrder> witness;
};

/// It draws walls and a winding run through them first. Then it adds turrets and guards at random,
/// and keeps only those that do not see that run in the real simulation.
SolvableLevel solvable_level(std::uint64_t seed);

/// The same, in format 2, but a wall with one passage divides it. A sentry or a locked door bars
/// that, and the operative has only a takedown, a stone or a charge to get by with.
SolvableLevel barred_level(std::uint64_t seed);

/// Plays orders from the first tick, using nothing of the prover's.
bool wins_unseen(const Mission& mission, std::vector<TimedOrder> orders, int ticks_late = 0);

/// The first operative sets off at once for the first objective, by the shortest way.
std::vector<TimedOrder> going_straight(const Level& level, bool run = false);

}  // namespace nightjar::test
