#pragma once

// Verifies a list of orders by playing it in the whole game, independently of the search.

#include <span>

#include "core/ticks.hpp"
#include "solver/budget.hpp"
#include "solver/problem.hpp"

namespace nightjar::solver {

/// Orders are tried early and late in steps of this, up to the widest margin.
constexpr int margin_step_ticks = ticks_per_second / 10;
constexpr int widest_margin_ticks = ticks_per_second / 2;

/// How a run ended: at the win, at whatever spoilt it, or when the orders had run out.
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
    /// What went wrong one step further. Empty at the widest margin, or if the budget ran out
    /// first.
    std::optional<VerificationRun> failure = {};
};

/// The state in which a problem's opening orders have been carried out; or how they went wrong.
std::variant<sim::State, VerificationRun> play_opening(const sim::Mission& mission,
                                                       const Problem& problem, WorkMeter& meter);

/// Plays the problem's opening as it is, and `orders` all shifted by `shift_ticks`. Any that would
/// come before the start come at it. A run that the budget cuts short is not won.
VerificationRun verify_orders(const sim::Mission& mission, const Problem& problem,
                              std::span<const formats::TimedOrder> orders, int shift_ticks,
                              WorkMeter& meter);

TimingMargin measure_margin(const sim::Mission& mission, const Problem& problem,
                            std::span<const formats::TimedOrder> orders, WorkMeter& meter);

}  // namespace nightjar::solver
