#pragma once

// What the prover finds.

#include "solver/verification.hpp"

namespace nightjar::solver {

/// Orders that have won unseen in the real simulation: on time, and a little early and late.
struct Proof {
    /// Those that follow the problem's opening.
    std::vector<formats::TimedOrder> orders;
    int winning_tick = 0;
    TimingMargin margin;
};

/// Orders that have got some way unseen in the real simulation, and what stopped the search there.
struct Attempt {
    /// Those that follow the problem's opening.
    std::vector<formats::TimedOrder> orders;
    /// Nobody is seen up to this tick.
    int last_tick = 0;
    /// The needed objectives that are done by then, and how many of the partial plan's steps.
    std::vector<int> objectives = {};
    int steps_done = 0;
    /// Whether it does some objective or step, or part of one, that was not done before.
    bool makes_progress = false;

    /// The next goal in words, such as `heron to take "papers"`. Empty if there is none.
    std::string goal = {};
    /// Whose way to it was barred, and where. `none` if no way could be seen at all.
    int operative = none;
    Vec2 stopped_at = {};
    /// The enemies who watch the way on from there, the worst first.
    std::vector<int> enemies = {};
};

struct ProofResult {
    /// Empty if none was found, which does not mean that the level cannot be won.
    std::optional<Proof> proof = {};
    /// The best short of a proof, if there was time for any.
    std::optional<Attempt> attempt = {};
    /// How the problem's opening went wrong, or who sees the squad before it can do anything.
    std::optional<VerificationRun> failed_opening = {};
    bool is_out_of_budget = false;
    std::int64_t work = 0;
};

}  // namespace nightjar::solver
