#pragma once

#include "replay/history.hpp"

namespace nightjar::app {

/// The small replay beside a debrief. Runs an attempt again and again, speeded up, resting each
/// time on how it ended.
class DebriefReplay {
public:
    /// The history must outlive the replay, which begins by resting on the ending.
    DebriefReplay(const replay::History& history, sim::State ending)
        : history_(history), state_(std::move(ending)) {}

    void update(double seconds);
    [[nodiscard]] const sim::State& state() const { return state_; }

private:
    const replay::History& history_;
    sim::State state_;
    double seconds_resting_ = 0;
    double owed_ticks_ = 0;
};

}  // namespace nightjar::app
