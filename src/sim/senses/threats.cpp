#include "sim/senses/threats.hpp"

#include "sim/movables/crew.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::sim {
namespace {

/// Running or driving within this many degrees of straight at an enemy is a charge.
constexpr float charging_angle = 20;

/// A gun is out from the order to fire it, even while its owner walks into range.
bool has_gun_out(const State& state, int operative) {
    const Task& task = state.operatives[operative].task;
    return (task.is_active() && rules_of(task.order.kind).reach == Reach::shot) ||
           has_just_fired(state, operative);
}

bool is_charging(const Operative& operative, Vec2 at, bool is_in_a_lorry) {
    return (is_in_a_lorry || (operative.running && !operative.is_swimming())) &&
           operative.velocity != Vec2{} &&
           std::abs(turn_between(heading_of(operative.velocity), heading_of(at - operative.at))) <
               charging_angle;
}

bool is_caught_in_the_act(const State& state, const Enemy& enemy, int operative) {
    const auto is_theirs = [operative](const Takedown& takedown) {
        return takedown.by == level::Target::operative(operative);
    };
    return (enemy.senses.threatened && enemy.knowledge.target == operative) ||
           (enemy.senses.sees_takedown && visible_task(state, operative) &&
            std::ranges::any_of(state.takedowns, is_theirs));
}

}  // namespace

OperativeSeen::How how_noticed(const Mission& mission, const State& state, int enemy,
                               int operative) {
    using enum OperativeSeen::How;
    const Enemy& self = state.enemies[enemy];
    const Operative& quarry = state.operatives[operative];
    if (is_prodded(mission, state, enemy, quarry.at)) {
        return prodded;
    }
    if (is_caught_in_the_act(state, self, operative)) {
        return attacking;
    }
    if (mission.stats_of(enemy).reacts_to_threats == 0) {
        return cone;
    }
    if (has_gun_out(state, operative)) {
        return aiming;
    }
    return is_charging(quarry, self.at, is_enclosed(mission, state, operative)) ? charging : cone;
}

}  // namespace nightjar::sim
