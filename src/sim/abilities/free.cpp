#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_captive(const OrderContext& request) {
    const level::Target target = request.order.target;
    return refusal_if(!target.is_operative() || !request.state.operatives[target.index].captive,
                      level::Refusal::not_a_captive);
}

void free_captive(const World& world, const Order& order) {
    world.state.operatives[order.target.index].captive = false;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::free>() {
    return {.aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 1.5F,
            .check = check_captive,
            .perform = free_captive};
}

}  // namespace nightjar::sim
