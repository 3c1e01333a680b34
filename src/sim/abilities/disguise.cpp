#include "sim/abilities/carry.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_steal(const OrderContext& request) {
    if (request.self().supplies.uniforms > 0) {
        return level::Refusal::has_uniform;
    }
    // Hiding a body indoors must not put its uniform out of reach.
    const level::Target target = request.order.target;
    const bool is_indoors =
        target.is_enemy() && request.state.enemies[target.index].remains == Remains::hidden;
    if (const std::optional<level::Refusal> refusal = check_body(request); refusal && !is_indoors) {
        return refusal;
    }
    return refusal_if(request.mission.stats_of(target.index).uniform == 0,
                      level::Refusal::body_has_no_uniform);
}

std::optional<level::Refusal> check_disguise(const OrderContext& request) {
    if (request.self().supplies.uniforms == 0) {
        return level::Refusal::no_uniform;
    }
    return refusal_if(is_watched(request.state, request.order.who), level::Refusal::watched);
}

void steal_uniform(const World& world, const Order& order) {
    ++world.state.operatives[order.who].supplies.uniforms;
}

void change_clothes(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.disguised = !self.disguised;
    self.crawling = self.crawling && !self.disguised;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::steal>() {
    return {.ability = level::Ability::disguise,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 1.5F,
            .check = check_steal,
            .perform = steal_uniform};
}

template <>
TaskRules task_rules<level::OrderKind::disguise>() {
    return {.ability = level::Ability::disguise,
            .seconds = 1,
            .check = check_disguise,
            .perform = change_clothes};
}

}  // namespace nightjar::sim
