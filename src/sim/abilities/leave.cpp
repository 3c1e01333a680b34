#include "sim/movables/crew.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_leaving(const OrderContext& request) {
    if (!request.self().is_aboard()) {
        return level::Refusal::not_aboard;
    }
    return refusal_if(!landing_place(request.mission, request.state, request.order.who),
                      level::Refusal::nowhere_to_land);
}

void get_out(const World& world, const Order& order) {
    if (const std::optional<Vec2> place = landing_place(world.mission, world.state, order.who)) {
        leave_vehicle(world, order.who, *place);
    }
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::leave>() {
    return {.is_one_handed = true,
            .is_innocent = true,
            .works_aboard = true,
            .check = check_leaving,
            .perform = get_out};
}

}  // namespace nightjar::sim
