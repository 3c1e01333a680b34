#include "sim/squad/task_rules.hpp"

#include <cassert>

#include "sim/noise.hpp"

namespace nightjar {

const TaskRules& rules_of(OrderKind kind) {
    static const auto table = for_all_values<OrderKind>([]<OrderKind Kind> {
        if constexpr (is_task(Kind)) {
            return task_rules<Kind>();
        } else {
            return TaskRules{};
        }
    });
    assert(is_task(kind));
    return table[static_cast<int>(kind)];
}

void make_task_noise(const World& world, int operative, OrderKind task, Vec2 at, Noise::Kind kind) {
    const float radius = world.mission.operative_stats(operative).*rules_of(task).noise;
    make_noise(world, {Target::operative(operative), at, radius, NoiseMade::Cause::task, task},
               kind);
}

std::optional<Refusal> check_on_ground(const OrderContext& request) {
    return refusal_if(!request.geometry().floor().contains(request.order.point),
                      Refusal::not_on_ground);
}

std::optional<Refusal> check_enemy_is_present(const OrderContext& request) {
    if (!request.order.target.is_enemy()) {
        return Refusal::not_an_enemy;
    }
    const Enemy& enemy = request.state.enemies[request.order.target.index];
    return refusal_if(!enemy.is_present(),
                      enemy.alive() ? Refusal::enemy_is_indoors : Refusal::enemy_is_dead);
}

}  // namespace nightjar
