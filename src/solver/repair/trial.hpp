#pragma once

// One try at a repair: the recording's orders at new times, run until something goes wrong.

#include <deque>
#include <memory>

#include "replay/testing/slips.hpp"
#include "solver/budget.hpp"
#include "solver/repair/recording.hpp"
#include "solver/repair/trial_run.hpp"

namespace nightjar::solver {

/// A repair moves orders by whole steps of this many ticks, which keeps their times easy to read.
constexpr int repair_step_ticks = 6;

/// For each group of orders, the earliest tick to give it. It comes no sooner after the operative's
/// last than it did in the recording, unless they have finished that.
using Timing = std::vector<int>;

/// A run that gets the main one's orders a little early or late. It keeps a few ticks behind, so as
/// to know of the early ones.
struct SlippedRun {
    TrialRun run;
    replay::Slips slips;
    std::deque<formats::TimedOrder> to_come = {};
};

/// A trial at one moment, from which another with the same past can go on.
struct TrialState {
    TrialRun main;
    /// The tick at which each group was given, or `none`.
    std::vector<int> given;
    /// For each operative, how many ticks they have had nothing to do.
    std::vector<int> idle_ticks;
    /// Empty unless a margin is wanted.
    std::vector<SlippedRun> slipped = {};
};

struct Trial {
    /// The start of every trial of a recording.
    Trial(const sim::Mission& mission, const Recording& recording, bool needs_margin);

    /// A trial of another timing, which gives the same run before the tick `first_change`.
    [[nodiscard]] Trial vary(const sim::Mission& mission, const Recording& recording,
                             const Timing& timing, int first_change, WorkMeter& meter) const;

    [[nodiscard]] const TrialState& end() const { return *keyframes.back(); }
    /// The first run that went wrong, or else null. A slipped one need only keep the outcome, and
    /// avoid what the story rules out.
    [[nodiscard]] const TrialRun* failed_run() const;
    /// The operative whom the failed run's setback concerns, or `none`.
    [[nodiscard]] int operative_at_fault(const level::Level& level) const;
    /// The first group that it did not get past, or the number of groups.
    [[nodiscard]] int progress(const Recording& recording) const;

    /// Earliest first. The last is where the trial stopped.
    std::vector<std::shared_ptr<const TrialState>> keyframes;
};

}  // namespace nightjar::solver
