#include "sim/damage.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_knife(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (target.is_enemy() && request.mission.type_of(target.index).is_machine()) {
        return level::Refusal::knifeproof;
    }
    return check_enemy_is_present(request);
}

void stab(const World& world, const Order& order) {
    const float damage = world.mission.operative_stats(order.who).knife_damage;
    apply_damage(
        world, order.target,
        {level::Target::operative(order.who), damage, world.state.operatives[order.who].facing});
    make_task_noise(world, order.who, order.kind, world.state.enemies[order.target.index].at);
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
            .check = check_knife,
            .perform = stab};
}

}  // namespace nightjar::sim
