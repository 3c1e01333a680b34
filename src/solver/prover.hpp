#pragma once

// The prover, which searches a level for a win in which nobody is seen.

#include <functional>

#include "solver/budget.hpp"
#include "solver/verification.hpp"

namespace nightjar::solver {

/// Orders that have won unseen in the real simulation: on time, and a little early and late.
struct Proof {
    std::vector<formats::TimedOrder> orders;
    int winning_tick = 0;
    TimingMargin margin;
};

/// The furthest that a search got.
struct SearchProgress {
    /// The needed objectives that were done, and the tick by which they were.
    std::vector<int> objectives = {};
    int tick = 0;
    /// A sentence on what went wrong next. May be empty.
    std::string failure_reason = {};
};

struct ProofResult {
    /// Empty if none was found, which does not mean that the level cannot be won.
    std::optional<Proof> proof = {};
    /// Only meaningful if there is no proof.
    SearchProgress furthest = {};
    bool is_out_of_budget = false;
    std::int64_t work = 0;
};

/// The result is the same every time, unless a budget in seconds runs out.
ProofResult prove(const sim::Mission& mission, const SearchBudget& budget = {},
                  const ProgressListener& listener = {});

/// A scenario that plays the proof, and expects a win with nobody seen.
formats::Scenario scenario_of(const level::Level& level, const Proof& proof);

}  // namespace nightjar::solver
