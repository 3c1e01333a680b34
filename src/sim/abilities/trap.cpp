#include "sim/combat/restraints.hpp"
#include "sim/routes.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

/// Metres from a trap's middle to a walker's. Wide enough to set on a route by eye.
constexpr float jaws_reach = 0.6F;

void set_trap(const World& world, const Order& order) {
    world.state.gadgets.push_back({Gadget::Kind::trap, order.who, order.point});
}

bool steps_in(const World& world, int index, Vec2 trap) {
    const Enemy& enemy = world.state.enemies[index];
    return enemy.is_active() && !world.mission.type_of(index).is_machine() &&
           enemy.is_travelling() && distance(enemy.at, trap) < jaws_reach &&
           !world.geometry().floor().first_exit({enemy.at, trap});
}

void wait_for_a_walker(const World& world, Gadget& trap) {
    for (int index = 0; index < count_of(world.state.enemies) && trap.holder == none; ++index) {
        if (steps_in(world, index, trap.at)) {
            const level::Target owner = level::Target::operative(trap.owner);
            trap.holder = index;
            trap.at = world.state.enemies[index].at;
            restrain(world, index, Restraint::trapped, 0, owner);
            world.report(Trapped{level::Target::enemy(index), owner, trap.at});
        }
    }
}

/// Somewhere on each walker's route.
std::vector<Use> offer_traps(const OrderContext& request, Random& random) {
    const auto& [mission, state, order] = request;
    std::vector<Use> uses;
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        const std::vector<Segment> legs = route_of(mission.level, state, enemy).legs();
        if (!legs.empty() && state.enemies[enemy].is_active() &&
            !mission.type_of(enemy).is_machine()) {
            const Segment leg = legs[random.below(count_of(legs))];
            const Vec2 place = lerp(leg.from, leg.to, random.fraction());
            offer_near(request, place, 0, 0, random, uses);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::trap>() {
    return {.ability = level::Ability::trap,
            .aim = Aim::place,
            .reach = Reach::touch,
            .seconds = 1.5F,
            .cost = &Supplies::traps,
            .when_used_up = level::Refusal::no_traps,
            .check = check_on_ground,
            .perform = set_trap,
            .offer = offer_traps};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::trap>() {
    return {.while_idle = wait_for_a_walker, .outlasts_timer = true};
}

}  // namespace nightjar::sim
