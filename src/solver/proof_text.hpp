#pragma once

// The prover's results as English sentences.

#include "solver/prover.hpp"
#include "solver/squad_planner.hpp"

namespace nightjar::solver {

/// What went wrong in a run that failed.
std::string verification_text(const VerificationRun& run);

/// Why a subgoal was not done.
std::string failure_text(const level::Level& level, const Subgoal& subgoal,
                         const PlanResult& result);

/// The proof's time and tightest margin; or that none was found, and how far the search got.
std::vector<std::string> verdict_lines(const level::Level& level, const ProofResult& result);

}  // namespace nightjar::solver
