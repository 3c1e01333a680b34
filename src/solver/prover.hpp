#pragma once

// The prover, which searches a level for a win in which nobody is seen.

#include "formats/scenarios/scenario.hpp"
#include "solver/findings.hpp"

namespace nightjar::solver {

/// With `one`, the whole search runs on the caller's thread. The result is the same either way.
enum class Threads { several, one };

/// The result is the same every time, unless a budget in seconds runs out.
ProofResult prove(const sim::Mission& mission, const Problem& problem, const SearchBudget& budget,
                  const ProgressListener& listener = {}, Threads threads = Threads::several);

/// A scenario that plays a result's proof, or else its best attempt, and expects what that does
/// with nobody seen. The result must have one or the other.
formats::Scenario scenario_of(const level::Level& level, const Problem& problem,
                              const ProofResult& result);

}  // namespace nightjar::solver
