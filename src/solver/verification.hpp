#pragma once

// Verifies a list of orders by playing it from the first tick, independently of the search.

#include <span>

#include "core/ticks.hpp"
#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"

namespace nightjar::solver {

/// Orders are tried early and late in steps of this, up to the widest margin.
constexpr int margin_step_ticks = ticks_per_second / 10;
constexpr int widest_margin_ticks = ticks_per_second / 2;

/// How a run ended: at the win, at the first sighting, or when the orders had run out.
struct VerificationRun {
    /// How late every order was. Negative for early.
    int shift_ticks = 0;
    bool is_won_unseen = false;
    int tick = 0;
    /// If someone was seen: their id, the enemy's, and where.
    std::string operative = {};
    std::string enemy = {};
    Vec2 at = {};
};

struct TimingMargin {
    /// The orders still win unseen when all shifted by this much either way, and by each smaller
    /// step.
    int ticks = 0;
    /// What went wrong one step further, unless the margin is the widest.
    std::optional<VerificationRun> failure = {};
};

/// Plays the orders, all shifted by `shift_ticks`. Any that would come before the start come at it.
VerificationRun verify_orders(const sim::Mission& mission,
                              std::span<const formats::TimedOrder> orders, int shift_ticks = 0);

TimingMargin measure_margin(const sim::Mission& mission,
                            std::span<const formats::TimedOrder> orders);

}  // namespace nightjar::solver
