#pragma once

// The prover, which searches a level for a win in which nobody is seen.

#include "solver/findings.hpp"

namespace nightjar::solver {

/// With `one`, the whole search runs on the caller's thread. The result is the same either way.
enum class Threads { several, one };

/// The result is the same every time, unless a budget in seconds runs out.
ProofResult prove(const sim::Mission& mission, const Problem& problem, const SearchBudget& budget,
                  const ProgressListener& listener = {}, Threads threads = Threads::several);

}  // namespace nightjar::solver
