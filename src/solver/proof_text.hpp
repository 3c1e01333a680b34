#pragma once

// What a search found, in sentences.

#include "solver/legs.hpp"
#include "solver/prover.hpp"

namespace nightjar {

/// What went wrong in a run that failed.
std::string trial_text(const TrialRun& run);

/// Why an errand was not done.
std::string setback_text(const Level& level, const Errand& errand, const LegResult& result);

/// The proof's time and tightest margin; or that none was found, and how far the search got.
std::vector<std::string> verdict_lines(const Level& level, const ProofResult& result);

}  // namespace nightjar
