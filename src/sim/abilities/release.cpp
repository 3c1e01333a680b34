#include "sim/squad/task_rules.hpp"
#include "sim/things/hazard.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_release(const OrderContext& request) {
    const level::Target target = request.order.target;
    return refusal_if(
        !target.is_thing() || !can_be_let_go(request.mission, request.state, target.index),
        level::Refusal::cannot_be_let_go);
}

void release_thing(const World& world, const Order& order) {
    let_go(world, order.who, order.target.index);
}

}  // namespace

/// `use` boards a lorry, so letting off its brake needs an order of its own.
template <>
TaskRules task_rules<level::OrderKind::release>() {
    return {.aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.3F,
            .is_one_handed = true,
            .check = check_release,
            .perform = release_thing};
}

}  // namespace nightjar::sim
