#include "solver/verification.hpp"

#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

/// Long enough for a last order that is a crawl across a large map.
constexpr int ticks_after_the_last_order = 600 * ticks_per_second;

bool is_anyone_busy(const sim::State& state) {
    return !std::ranges::all_of(state.operatives, sim::is_idle);
}

}  // namespace

VerificationRun verify_orders(const sim::Mission& mission,
                              std::span<const formats::TimedOrder> orders, int shift_ticks) {
    std::vector<formats::TimedOrder> shifted(orders.begin(), orders.end());
    for (formats::TimedOrder& timed : shifted) {
        timed.tick = std::max(timed.tick + shift_ticks, 0);
    }
    // The run that becomes the scenario is the whole game, with nothing left out for speed.
    sim::State state = starting_state(mission);
    if (shift_ticks != 0) {
        state = replay::without_birds(state);
    }
    const int last_order = shifted.empty() ? 0 : shifted.back().tick;
    sim::Events events;
    while (state.outcome == sim::Outcome::playing &&
           state.tick <= last_order + (is_anyone_busy(state) ? ticks_after_the_last_order
                                                             : ticks_per_second)) {
        events.clear();
        replay::tick_with(mission, state, shifted, events);
        if (const auto* seen = sim::first_of<sim::OperativeSeen>(events)) {
            return {.shift_ticks = shift_ticks,
                    .tick = state.tick - 1,
                    .operative = id_of(mission.level, seen->operative),
                    .enemy = id_of(mission.level, seen->enemy),
                    .at = state.operatives[seen->operative.index].at};
        }
    }
    return {shift_ticks, state.outcome == sim::Outcome::won, state.tick - 1};
}

TimingMargin measure_margin(const sim::Mission& mission,
                            std::span<const formats::TimedOrder> orders) {
    for (int shift = margin_step_ticks; shift <= widest_margin_ticks; shift += margin_step_ticks) {
        for (const int signed_shift : {-shift, shift}) {
            if (VerificationRun run = verify_orders(mission, orders, signed_shift);
                !run.is_won_unseen) {
                return {shift - margin_step_ticks, std::move(run)};
            }
        }
    }
    return {widest_margin_ticks};
}

}  // namespace nightjar::solver
