#include "sim/abilities/carry.hpp"
#include "sim/combat/damage.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_knife(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (target.is_enemy() && request.mission.type_of(target.index).is_machine()) {
        return level::Refusal::knifeproof;
    }
    const bool lies_alive = target.is_enemy() && request.state.enemies[target.index].is_down();
    return lies_alive ? check_body(request) : check_enemy_is_present(request);
}

std::optional<level::Refusal> check_parry(const OrderContext& request, Vec2 from) {
    const int index = request.order.target.index;
    const Enemy& enemy = request.state.enemies[index];
    return refusal_if(request.mission.stats_of(index).parries > 0 && enemy.intent.lock &&
                          enemy.stagger.ticks_left == 0 && is_in_front_of_target(request, from),
                      level::Refusal::enemy_is_ready);
}

void stab(const World& world, const Order& order) {
    apply_damage(world, order.target, attack_of({world.mission, world.state, order}));
    make_task_noise(world, order.who, order.kind, world.state.enemies[order.target.index].at);
}

std::vector<Use> offer_stabs(const OrderContext& request, Random& random) {
    std::vector<Use> uses = plain_uses(request, random);
    for (Use& use : uses) {
        if (random.below(3) == 0) {
            follow_with(use, level::OrderKind::carry, use.orders.front().target);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::knife>() {
    return {.ability = level::Ability::knife,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.2F,
            .cooldown = &level::OperativeStats::knife_cooldown,
            .noise = &level::OperativeStats::knife_noise,
            .attack = Attack::Kind::stab,
            .damage = &level::OperativeStats::knife_damage,
            .check = check_knife,
            .check_from = check_parry,
            .perform = stab,
            .offer = offer_stabs};
}

}  // namespace nightjar::sim
