#pragma once

#include "replay/history.hpp"

namespace nightjar::replay {

/// Builds a history by running a script, a little at a time, as for a loaded save or a replay.
class HistoryBuilder {
public:
    /// The mission must outlive the builder, which stops at `last_tick` or when the mission ends.
    HistoryBuilder(const sim::Mission& mission, const sim::State& origin, formats::Script script,
                   int last_tick)
        : history_(mission, origin),
          state_(origin),
          script_(std::move(script)),
          last_tick_(last_tick) {}

    void run(int ticks) {
        sim::Events ignored;
        for (; ticks > 0 && !is_done(); --ticks) {
            history_.record(state_, formats::orders_at(script_.orders, state_.tick),
                            script_.difficulty_at(state_.tick), ignored);
        }
    }

    [[nodiscard]] bool is_done() const {
        return state_.tick >= last_tick_ || state_.outcome != sim::Outcome::playing;
    }

    [[nodiscard]] float progress() const {
        return is_done() ? 1 : static_cast<float>(state_.tick) / static_cast<float>(last_tick_);
    }

    [[nodiscard]] const sim::State& state() const { return state_; }
    History take_history() { return std::move(history_); }

private:
    History history_;
    sim::State state_;
    formats::Script script_;
    int last_tick_;
};

}  // namespace nightjar::replay
