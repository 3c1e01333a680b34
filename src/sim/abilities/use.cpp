// The `use` order. Its effect depends on the kind of thing: see `sim/things/`.

#include "sim/site/thing_rules.hpp"

namespace nightjar::sim {
namespace {

std::optional<level::Refusal> check_use(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_thing()) {
        return level::Refusal::nothing_to_use;
    }
    if (request.state.things[target.index].gone) {
        return level::Refusal::thing_is_gone;
    }
    const level::ThingType& type = request.mission.level.things[target.index].type;
    const ThingRules& rules = rules_of(type.kind);
    if (type.kind == level::ThingKind::crate) {
        return level::Refusal::needs_pushing;
    }
    if (rules.use == nullptr) {
        return type.stats.health > 0 ? level::Refusal::needs_bullet_or_charge
                                     : level::Refusal::needs_charge;
    }
    return rules.check_use == nullptr ? std::nullopt : rules.check_use(request, target.index);
}

void use_thing(const World& world, const Order& order) {
    const int thing = order.target.index;
    rules_of(world.mission.level.things[thing].type.kind).use(world, order.who, thing);
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::use>() {
    return {.aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.3F,
            .is_one_handed = true,
            .is_innocent = true,
            .check = check_use,
            .perform = use_thing};
}

}  // namespace nightjar::sim
