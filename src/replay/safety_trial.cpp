#include "replay/safety_trial.hpp"

#include "replay/playback.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/plans.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::replay {
namespace {

/// A checkpoint with less time than this before a scripted loss might be impossible to win from.
constexpr int fewest_ticks_to_a_loss = 20 * ticks_per_second;

}  // namespace

std::vector<sim::Order> orders_to_halt(const sim::State& state) {
    std::vector<sim::Order> orders;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const sim::Operative& operative = state.operatives[index];
        if (!is_idle(operative) || !operative.plan.empty()) {
            // The first of the two may only release the keys of a task.
            orders.insert(orders.end(), 2, {index, level::OrderKind::steer});
        }
    }
    return orders;
}

SafetyTrial::SafetyTrial(const sim::Mission& mission, const sim::State& state)
    : mission_(&mission), state_(without_birds(state)) {
    if (std::ranges::count(state.gadgets, sim::Gadget::Kind::charge, &sim::Gadget::kind) > 0 ||
        is_loss_due(mission, state, fewest_ticks_to_a_loss)) {
        verdict_ = Verdict::unsafe;
    }
    sim::Events ignored;
    apply_orders({mission, state_, ignored}, orders_to_halt(state));
}

SafetyTrial::Verdict SafetyTrial::run(int ticks) {
    const auto senses_nothing = [](const sim::Enemy& enemy) {
        return enemy.senses.glimpsed == none && !enemy.intent.lock;
    };
    for (sim::Events ignored; ticks > 0 && verdict_ == Verdict::undecided; --ticks) {
        tick(*mission_, state_, {}, ignored);
        if (!state_.bullets.empty() || !std::ranges::all_of(state_.enemies, senses_nothing) ||
            state_.outcome != sim::Outcome::playing) {
            verdict_ = Verdict::unsafe;
        } else if (--ticks_left_ == 0) {
            verdict_ = Verdict::safe;
        }
    }
    return verdict_;
}

}  // namespace nightjar::replay
