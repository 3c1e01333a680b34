#pragma once

#include "replay/history.hpp"

namespace nightjar {

/// Builds a history by running a script, a little at a time, as for a loaded save or a replay.
class HistoryBuilder {
public:
    /// The mission must outlive the builder, which stops at `last_tick` or when the mission ends.
    HistoryBuilder(const Mission& mission, const State& origin, Script script, int last_tick)
        : history_(mission, origin),
          state_(origin),
          script_(std::move(script)),
          last_tick_(last_tick) {}

    void run(int ticks) {
        Events ignored;
        for (; ticks > 0 && !is_done(); --ticks) {
            history_.record(state_, orders_at(script_.orders, state_.tick),
                            script_.difficulty_at(state_.tick), ignored);
        }
    }

    [[nodiscard]] bool is_done() const {
        return state_.tick >= last_tick_ || state_.outcome != Outcome::playing;
    }

    [[nodiscard]] float progress() const {
        return is_done() ? 1 : static_cast<float>(state_.tick) / static_cast<float>(last_tick_);
    }

    [[nodiscard]] const State& state() const { return state_; }
    History take_history() { return std::move(history_); }

private:
    History history_;
    State state_;
    Script script_;
    int last_tick_;
};

}  // namespace nightjar
