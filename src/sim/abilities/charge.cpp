#include "sim/site/explosives.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/reach.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_charge(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (target.is_nothing()) {
        return check_on_ground(request);
    }
    if (!target.is_thing() || !request.mission.level.things[target.index].is_destructible()) {
        return level::Refusal::cannot_take_charge;
    }
    return refusal_if(request.state.things[target.index].gone, level::Refusal::thing_is_gone);
}

void set_charge(const World& world, const Order& order) {
    const Vec2 at =
        aim_point({world.mission, world.state, order}, world.state.operatives[order.who].at);
    const int fuse = to_ticks(world.mission.operative_stats(order.who).fuse_time);
    world.state.gadgets.push_back({Gadget::Kind::charge, order.who, at, {}, std::max(fuse, 1)});
}

void detonate(const World& world, Gadget& charge) {
    explode(world, level::Target::operative(charge.owner), charge.at,
            world.mission.operative_stats(charge.owner).blast_radius);
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::charge>() {
    return {.ability = level::Ability::charge,
            .aim = Aim::place_or_target,
            .reach = Reach::touch,
            .seconds = 1,
            .cost = &Supplies::charges,
            .when_used_up = level::Refusal::no_charges,
            .check = check_charge,
            .perform = set_charge};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::charge>() {
    return {.on_expiry = detonate};
}

}  // namespace nightjar::sim
