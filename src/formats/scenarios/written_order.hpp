#pragma once

// Orders as a scenario's file has them: each at a time, or waiting for a cue.

#include <array>

#include "formats/scenarios/expectation.hpp"
#include "formats/scenarios/script.hpp"

namespace nightjar::formats {

/// What an order waits for. See "Orders that wait" in docs/testing.md.
enum class Cue { ready, unseen, given, event, time };

/// The cues that `when` names by a word, indexed by `Cue`.
constexpr auto cue_words = std::to_array<std::string_view>({"ready", "unseen", "given"});

struct WrittenOrder {
    sim::Order order;
    Cue cue = Cue::time;
    /// When the order is given. For one that waits, `none` until a run has reached its cue.
    int tick = none;
    int delay_ticks = 0;
    /// For `Cue::event`.
    Expectation event = {};
    int line = 0;
};

using WrittenOrders = std::vector<WrittenOrder>;

/// The orders whose ticks are known, by time and then in the order of the file.
inline std::vector<TimedOrder> timed_orders_of(const WrittenOrders& written) {
    std::vector<TimedOrder> orders;
    for (const WrittenOrder& one : written) {
        if (one.tick != none) {
            orders.push_back({one.tick, one.order});
        }
    }
    std::ranges::stable_sort(orders, {}, &TimedOrder::tick);
    return orders;
}

}  // namespace nightjar::formats
