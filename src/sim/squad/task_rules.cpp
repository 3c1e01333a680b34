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

void make_task_noise(const World& world, int operative, level::OrderKind task, Vec2 at,
                     Noise::Kind kind) {
    const float radius = world.mission.operative_stats(operative).*rules_of(task).noise;
    make_noise(world,
               {level::Target::operative(operative), at, radius, NoiseMade::Cause::task, task},
               kind);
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
    return refusal_if(!enemy.is_present(), enemy.alive() ? level::Refusal::enemy_is_indoors
                                                         : level::Refusal::enemy_is_dead);
}

}  // namespace nightjar::sim
