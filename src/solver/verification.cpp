#include "solver/verification.hpp"

#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

/// Long enough for a last order that is a crawl across a large map.
constexpr int ticks_for_the_last_order = 600 * ticks_per_second;
/// Long enough for a fuse to burn, or a trigger to run out its delay.
constexpr int ticks_for_the_outcome = 60 * ticks_per_second;

sim::State first_state_of(const sim::Mission& mission, const Problem& problem) {
    return problem.start ? *problem.start : starting_state(mission, problem.opening.difficulty);
}

/// Plays until `spare_ticks` after the orders are done. Returns how it ended, if that came sooner.
std::optional<VerificationRun> play_out(const sim::Mission& mission, const Problem& problem,
                                        const formats::Script& script, int spare_ticks,
                                        sim::State& state, WorkMeter& meter) {
    const int after_orders = script.orders.empty() ? state.tick : script.orders.back().tick + 1;
    int busy_until = after_orders;
    for (sim::Events events; state.tick < busy_until + spare_ticks; events.clear()) {
        if (state.outcome != sim::Outcome::playing || !meter.spend()) {
            return VerificationRun{0, state.outcome == sim::Outcome::won, state.tick - 1};
        }
        replay::tick_with(mission, state, script, events);
        if (const auto* seen = sim::first_of<sim::OperativeSeen>(events)) {
            return VerificationRun{.tick = state.tick - 1,
                                   .operative = id_of(mission.level, seen->operative),
                                   .enemy = id_of(mission.level, seen->enemy),
                                   .at = state.operatives[seen->operative.index].at};
        }
        if (problem.restrictions.are_broken_by(mission.level, events)) {
            return VerificationRun{.tick = state.tick - 1};
        }
        if (!std::ranges::all_of(state.operatives, sim::has_finished)) {
            busy_until =
                std::clamp(state.tick + 1, busy_until, after_orders + ticks_for_the_last_order);
        }
    }
    return std::nullopt;
}

}  // namespace

std::variant<sim::State, VerificationRun> play_opening(const sim::Mission& mission,
                                                       const Problem& problem, WorkMeter& meter) {
    sim::State state = first_state_of(mission, problem);
    const std::optional<VerificationRun> end =
        play_out(mission, problem, problem.opening, 0, state, meter);
    if (end && !end->is_won_unseen) {
        return *end;
    }
    if (state.outcome == sim::Outcome::lost) {
        return VerificationRun{.tick = state.tick};
    }
    return state;
}

VerificationRun verify_orders(const sim::Mission& mission, const Problem& problem,
                              std::span<const formats::TimedOrder> orders, int shift_ticks,
                              WorkMeter& meter) {
    sim::State state = first_state_of(mission, problem);
    formats::Script script = problem.opening;
    for (const auto& [tick, order] : orders) {
        script.orders.push_back({std::max(tick + shift_ticks, state.tick), order});
    }
    std::ranges::stable_sort(script.orders, {}, &formats::TimedOrder::tick);
    // The run that becomes the scenario is the whole game, with nothing left out for speed.
    if (shift_ticks != 0) {
        state = replay::without_birds(state);
    }
    const std::optional<VerificationRun> end =
        play_out(mission, problem, script, ticks_for_the_outcome, state, meter);
    VerificationRun run = end.value_or(VerificationRun{.tick = state.tick - 1});
    run.shift_ticks = shift_ticks;
    return run;
}

TimingMargin measure_margin(const sim::Mission& mission, const Problem& problem,
                            std::span<const formats::TimedOrder> orders, WorkMeter& meter) {
    for (int shift = margin_step_ticks; shift <= widest_margin_ticks; shift += margin_step_ticks) {
        for (const int signed_shift : {-shift, shift}) {
            VerificationRun run = verify_orders(mission, problem, orders, signed_shift, meter);
            if (!run.is_won_unseen) {
                return {shift - margin_step_ticks,
                        meter.is_spent() ? std::nullopt : std::optional(std::move(run))};
            }
        }
    }
    return {widest_margin_ticks};
}

}  // namespace nightjar::solver
