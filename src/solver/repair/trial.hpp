#pragma once

// One try at a repair: the recording's orders at new times, run in the real simulation until
// something happens that its story rules out. Nothing here knows of any one mechanic.

#include <memory>

#include "replay/testing/notice_watcher.hpp"
#include "replay/testing/story.hpp"
#include "sim/mission.hpp"
#include "solver/budget.hpp"
#include "solver/repair/recording.hpp"

namespace nightjar::solver {

/// A repair moves orders by whole steps of this many ticks, which keeps their times easy to read.
constexpr int repair_step_ticks = 6;

/// For each group of orders, the earliest tick to give it. It comes no sooner after the operative's
/// last than it did in the recording, unless they have finished that.
using Timing = std::vector<int>;

/// A sign that a run is going wrong, though the story allows it, such as a refused order.
struct Mishap {
    int tick = 0;
    int operative = none;
    float cost = 0;
};

/// A trial at one moment, from which another with the same past can go on.
struct TrialState {
    sim::State state;
    replay::StoryTracker story;
    /// The tick at which each group was given, or `none`.
    std::vector<int> given;
    replay::NoticeWatcher watcher = {};
    std::vector<Mishap> mishaps = {};
    /// The index in `written_orders` of the first order to be refused, or `none`.
    int first_refused = none;
};

struct Trial {
    /// Earliest first. The last is where the trial stopped.
    std::vector<std::shared_ptr<const TrialState>> keyframes;
    /// The event that stopped it, if one did, and the operative whom that concerns, or `none`.
    std::optional<sim::Event> setback = {};
    int operative = none;

    [[nodiscard]] const TrialState& end() const { return *keyframes.back(); }
    [[nodiscard]] bool tells_the_story() const {
        return !setback && end().story.missing() == nullptr;
    }
    /// The first group that it did not get past, or the number of groups.
    [[nodiscard]] int progress(const Recording& recording) const;
};

/// Runs a timing with every order `slip` ticks late. If `earlier` is given, its run is the same up
/// to `first_change`, and that part is not simulated again.
Trial run_trial(const sim::Mission& mission, const Recording& recording, const Timing& timing,
                int slip, WorkMeter& meter, const Trial* earlier = nullptr, int first_change = 0);

}  // namespace nightjar::solver
