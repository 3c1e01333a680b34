#include "sim/squad/swimming.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_dive(const OrderContext& request) {
    return refusal_if(!request.self().is_swimming(), level::Refusal::not_in_deep_water);
}

std::optional<level::Refusal> check_surfacing(const OrderContext& request) {
    return refusal_if(!request.self().is_under_water(), level::Refusal::not_under_water);
}

void dive(const World& world, const Order& order) {
    world.state.operatives[order.who].swim.depth = Swim::Depth::under;
}

void surface(const World& world, const Order& order) {
    come_up(world, order.who);
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::dive>() {
    return {.ability = level::Ability::dive, .check = check_dive, .perform = dive};
}

template <>
TaskRules task_rules<level::OrderKind::surface>() {
    return {.ability = level::Ability::dive, .check = check_surfacing, .perform = surface};
}

}  // namespace nightjar::sim
