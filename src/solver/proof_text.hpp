#pragma once

// The prover's results as English sentences.

#include "solver/findings.hpp"

namespace nightjar::solver {

/// Such as `[19.5, 17.0]`.
std::string place_text(Vec2 place);

/// What went wrong in a run that failed.
std::string verification_text(const VerificationRun& run);

/// The proof's time, margin and tasks; or that none was found, and what stopped the best attempt.
std::vector<std::string> verdict_lines(const level::Level& level, const Problem& problem,
                                       const ProofResult& result);

}  // namespace nightjar::solver
