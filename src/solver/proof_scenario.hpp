#pragma once

#include "formats/scenarios/scenario.hpp"
#include "solver/findings.hpp"

namespace nightjar::solver {

/// A scenario that plays a result's proof, or else its best attempt, and expects what that does
/// with nobody seen. The result must have one or the other.
formats::Scenario scenario_of(const level::Level& level, const Problem& problem,
                              const ProofResult& result);

}  // namespace nightjar::solver
