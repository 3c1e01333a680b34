#include "sim/abilities/carry.hpp"

#include <utility>

#include "sim/senses/clues.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_carrying(const OrderContext& request) {
    return refusal_if(request.self().carrying == none, level::Refusal::not_carrying);
}

void pick_up_body(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.carrying = order.target.index;
    self.crawling = self.running = false;
    world.state.enemies[self.carrying].remains = Remains::carried;
}

void drop_body(const World& world, const Order& order) {
    put_down_body(world, order.who);
}

}  // namespace

std::optional<level::Refusal> check_body(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_enemy()) {
        return level::Refusal::no_body;
    }
    if (request.state.enemies[target.index].remains == Remains::carried) {
        return level::Refusal::body_is_carried;
    }
    return refusal_if(!is_body_on_ground(request.mission, request.state, target.index),
                      level::Refusal::no_body);
}

void put_down_body(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    if (self.carrying != none) {
        Enemy& body = world.state.enemies[std::exchange(self.carrying, none)];
        body.remains = Remains::lying;
        body.at = self.at;
        body.facing = wrap_heading(self.facing + half_turn / 2);
    }
}

template <>
TaskRules task_rules<level::OrderKind::carry>() {
    return {.ability = level::Ability::carry,
            .enabled_by = &level::OperativeStats::drag_speed,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.6F,
            .check = check_body,
            .perform = pick_up_body};
}

template <>
TaskRules task_rules<level::OrderKind::drop>() {
    return {.ability = level::Ability::carry,
            .enabled_by = &level::OperativeStats::drag_speed,
            .seconds = 0.3F,
            .is_one_handed = true,
            .check = check_carrying,
            .perform = drop_body};
}

}  // namespace nightjar::sim
