#include "sim/movables/crew.hpp"
#include "sim/movables/journeys.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"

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

/// Getting out here, or driving everyone somewhere first.
std::vector<Use> offer_landings(const OrderContext& request, Random& random) {
    constexpr int journeys = 6;
    const auto& [mission, state, order] = request;
    std::vector<Use> uses{{{order}}};
    for (int count = 0; count < journeys && driver_for(mission, state, order.who) == order.who;
         ++count) {
        follow_with_journey(uses.emplace_back(), mission, request.self().vehicle,
                            state.movables[movable_ridden_by(mission, state, order.who)].crew,
                            random);
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::leave>() {
    return {.is_one_handed = true,
            .is_innocent = true,
            .works_aboard = true,
            .check = check_leaving,
            .perform = get_out,
            .offer = offer_landings};
}

}  // namespace nightjar::sim
