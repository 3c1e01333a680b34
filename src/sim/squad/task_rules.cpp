#include "sim/squad/task_rules.hpp"

#include <cassert>

#include "sim/senses/noise.hpp"

namespace nightjar::sim {

const TaskRules& rules_of(level::OrderKind kind) {
    static const auto table = for_all_values<level::OrderKind>([]<level::OrderKind Kind> {
        if constexpr (is_task(Kind)) {
            return task_rules<Kind>();
        } else {
            return TaskRules{};
        }
    });
    assert(table[static_cast<int>(kind)].perform != nullptr &&
           "not a task, or one with no `perform`");
    return table[static_cast<int>(kind)];
}

bool is_able(const level::OperativeType& type, level::OrderKind task) {
    const TaskRules& rules = rules_of(task);
    if (rules.enabled_by != nullptr && type.stats.*rules.enabled_by > 0) {
        return true;
    }
    return rules.ability ? type.has(*rules.ability) : rules.enabled_by == nullptr;
}

Attack attack_of(const OrderContext& request) {
    const TaskRules& rules = rules_of(request.order.kind);
    return {level::Target::operative(request.order.who),
            rules.damage == nullptr ? 0 : request.stats().*rules.damage, request.self().facing,
            rules.attack.value_or(Attack::Kind::shot)};
}

void make_task_noise(const World& world, int operative, level::OrderKind task, Vec2 at,
                     Vec2 origin) {
    const TaskRules& rules = rules_of(task);
    const float radius = world.mission.operative_stats(operative).*rules.noise;
    make_noise(world,
               {level::Target::operative(operative), at, radius, NoiseMade::Cause::task, task},
               {.kind = rules.noise_kind, .target = operative, .origin = origin});
}

bool is_in_front_of_target(const OrderContext& request, Vec2 place) {
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    return dot(direction_of(enemy.facing), place - enemy.at) > 0;
}

std::optional<level::Refusal> check_on_ground(const OrderContext& request) {
    return refusal_if(!request.geometry().floor().contains(request.order.point),
                      level::Refusal::not_on_ground);
}

std::optional<level::Refusal> check_enemy_is_present(const OrderContext& request) {
    if (!request.order.target.is_enemy()) {
        return level::Refusal::not_an_enemy;
    }
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    if (enemy.is_down()) {
        return level::Refusal::enemy_is_down;
    }
    if (enemy.duty == Duty::absent) {
        return level::Refusal::enemy_is_absent;
    }
    return refusal_if(!enemy.is_present(), enemy.alive() ? level::Refusal::enemy_is_indoors
                                                         : level::Refusal::enemy_is_dead);
}

}  // namespace nightjar::sim
