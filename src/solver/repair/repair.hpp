#pragma once

// Retimes a broken recording until it passes again. See "Repairing a recording" in docs/testing.md.

#include "formats/scenarios/scenario.hpp"
#include "solver/budget.hpp"

namespace nightjar::solver {

struct RepairResult {
    /// A scenario that passes, with the same orders. Nothing if none was found.
    std::optional<formats::Scenario> scenario = {};
    /// What was changed, or else what could not be got past.
    std::vector<std::string> report = {};
};

/// With `needs_margin`, the repair must also survive each pattern of `replay::Slips`.
/// The scenario must have been scheduled. The same scenario always gives the same repair, unless
/// the budget runs out.
RepairResult repair(const formats::Scenario& broken, bool needs_margin, const SearchBudget& budget,
                    const ProgressListener& listener = {});

}  // namespace nightjar::solver
