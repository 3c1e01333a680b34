#include "replay/safety_trial.hpp"

#include "core/ticks.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/plans.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::replay {
namespace {

/// A checkpoint with less time than this before a scripted loss might be impossible to win from.
constexpr int fewest_ticks_to_a_loss = 20 * ticks_per_second;
constexpr int ticks_unnoticed = 3 * ticks_per_second;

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

bool is_safe_moment(const sim::Mission& mission, sim::State state, const std::stop_token& stop) {
    if (std::ranges::count(state.gadgets, sim::Gadget::Kind::charge, &sim::Gadget::kind) > 0 ||
        is_loss_due(mission, state, fewest_ticks_to_a_loss)) {
        return false;
    }
    const auto senses_nothing = [](const sim::Enemy& enemy) {
        return enemy.senses.glimpsed == none && !enemy.intent.lock;
    };
    sim::Events ignored;
    apply_orders({mission, state, ignored}, orders_to_halt(state));
    for (int step = 0; step < ticks_unnoticed; ++step) {
        tick(mission, state, {}, ignored);
        if (!state.bullets.empty() || !std::ranges::all_of(state.enemies, senses_nothing) ||
            state.outcome != sim::Outcome::playing || stop.stop_requested()) {
            return false;
        }
    }
    return true;
}

}  // namespace nightjar::replay
