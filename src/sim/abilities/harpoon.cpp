#include "sim/abilities/guns.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

/// Metres within which a harpoon is picked up in passing.
constexpr float picking_up_reach = 0.5F;

void pick_up_in_passing(const World& world, Gadget& harpoon) {
    Operative& owner = world.state.operatives[harpoon.owner];
    if (distance(owner.at, harpoon.at) < picking_up_reach && !owner.has_hands_full() &&
        !world.geometry().floor(Medium::amphibious).first_exit({owner.at, harpoon.at})) {
        world.report(SoundPlayed{level::Target::operative(harpoon.owner), "pickup", harpoon.at});
        ++owner.supplies.harpoons;
        harpoon.owner = none;
    }
}

std::vector<Use> offer_harpoons(const OrderContext& request, Random& random) {
    std::vector<Use> uses = shots_worth_firing(request, random);
    for (Use& use : uses) {
        if (random.below(2) == 0) {
            follow_with(use, level::OrderKind::fetch);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::harpoon>() {
    return {.ability = level::Ability::harpoon,
            .aim = Aim::target,
            .reach = Reach::shot,
            .range = &level::OperativeStats::harpoon_range,
            .seconds = 0.4F,
            .cost = &Supplies::harpoons,
            .when_used_up = level::Refusal::no_harpoon,
            .attack = Attack::Kind::shot,
            .damage = &level::OperativeStats::harpoon_damage,
            .gun = {.sound = "harpoon", .bullet_speed = 35, .is_harpoon = true},
            .check = check_shot,
            .perform = fire_gun,
            .offer = offer_harpoons};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::harpoon>() {
    return {.while_idle = pick_up_in_passing, .outlasts_timer = true};
}

}  // namespace nightjar::sim
