// The `use` order. Its effect depends on the kind of thing: see `sim/things/`.

#include "sim/movables/journeys.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/squad/uses.hpp"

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

/// Some of the squad board a vehicle together, and go somewhere in it.
Use group_journey(const OrderContext& request, int vehicle, Random& random) {
    std::vector<int> crew{request.order.who};
    for (int other = 0; other < count_of(request.state.operatives); ++other) {
        const Operative& mate = request.state.operatives[other];
        if (other != request.order.who && !mate.captive && !mate.is_aboard() &&
            random.below(2) == 0) {
            crew.push_back(other);
        }
    }
    Use use;
    for (const int who : crew) {
        use.orders.push_back(
            {.who = who, .kind = level::OrderKind::use, .target = level::Target::thing(vehicle)});
    }
    follow_with_journey(use, request.mission, vehicle, crew, random);
    return use;
}

std::vector<Use> offer_things(const OrderContext& request, Random& random) {
    constexpr int journeys_for_each_vehicle = 4;
    std::vector<Use> uses;
    for (Use& use : plain_uses(request, random)) {
        const int thing = use.orders.front().target.index;
        const level::ThingSetup& setup = request.mission.level.things[thing];
        for (int count = 0;
             count < journeys_for_each_vehicle && setup.is(level::ThingKind::vehicle); ++count) {
            uses.push_back(group_journey(request, thing, random));
        }
        // Merely hiding changes nothing, so it is part of a route.
        if (!setup.is(level::ThingKind::hideout) || request.self().carrying != none) {
            uses.push_back(std::move(use));
        }
    }
    return uses;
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
            .perform = use_thing,
            .offer = offer_things};
}

}  // namespace nightjar::sim
