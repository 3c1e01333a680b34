// Knocking out and tying up, which need no ability.

#include "sim/abilities/carry.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/restraints.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_blow(const OrderContext& request) {
    return is_machine(request.mission.level, request.order.target)
               ? level::Refusal::too_hard_to_stun
               : check_enemy_is_present(request);
}

/// Someone who is held, trapped or staggered cannot defend his front either.
std::optional<level::Refusal> check_behind(const OrderContext& request, Vec2 from) {
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    return refusal_if(enemy.restraint == Restraint::free && enemy.stagger.ticks_left == 0 &&
                          is_in_front_of_target(request, from),
                      level::Refusal::not_from_behind);
}

/// The blow is slow, so a guard on his round would otherwise walk out of reach. Someone who
/// is too strong for the blow can be held only by surprise.
void grip_victim(const World& world, const Order& order) {
    const int victim = order.target.index;
    if (!is_alerted(world.mission, world.state, victim) ||
        !only_staggers(world.mission, world.state, victim,
                       attack_of({world.mission, world.state, order}))) {
        hold(world, victim, order.who);
    }
}

void strike_blow(const World& world, const Order& order) {
    apply_damage(world, order.target, attack_of({world.mission, world.state, order}));
    make_task_noise(world, order.who, order.kind, world.state.enemies[order.target.index].at);
}

std::optional<level::Refusal> check_tying(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_enemy() || !request.state.enemies[target.index].alive() ||
        request.state.enemies[target.index].restraint != Restraint::unconscious) {
        return level::Refusal::not_unconscious;
    }
    return check_body(request);
}

void tie_up(const World& world, const Order& order) {
    restrain(world, order.target.index, Restraint::tied, 0, level::Target::operative(order.who));
}

/// A blow may also come from above.
std::vector<Use> offer_blows(const OrderContext& request, Random& random) {
    constexpr float under_a_drop = 4;
    std::vector<Use> uses;
    for (const Use& use : plain_uses(request, random)) {
        uses.push_back(use);
        const Vec2 victim = request.state.enemies[use.orders.front().target.index].at;
        for (const level::Link& link : request.mission.level.terrain.links) {
            if (link.type == level::LinkType::drop && distance(victim, link.to) < under_a_drop) {
                uses.push_back({use.orders, link.from});
            }
        }
    }
    for (Use& use : uses) {
        const level::Target victim = use.orders.front().target;
        // Tying him up on the spot is slow, but otherwise it is left to do.
        if (random.below(4) > 0) {
            follow_with(use, level::OrderKind::tie, victim);
        }
        if (random.below(4) == 0) {
            follow_with(use, level::OrderKind::carry, victim);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::knock_out>() {
    return {.enabled_by = &level::OperativeStats::knockout_time,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 1,
            .noise = &level::OperativeStats::knockout_noise,
            .attack = Attack::Kind::blow,
            .check = check_blow,
            .check_from = check_behind,
            .while_working = grip_victim,
            .perform = strike_blow,
            .offer = offer_blows};
}

template <>
TaskRules task_rules<level::OrderKind::tie>() {
    return {.enabled_by = &level::OperativeStats::knockout_time,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 2.5F,
            .check = check_tying,
            .perform = tie_up};
}

}  // namespace nightjar::sim
