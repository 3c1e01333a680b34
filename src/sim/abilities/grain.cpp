#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

void land_grain(const World& world, Gadget& grain) {
    world.report(SoundPlayed{level::Target::operative(grain.owner), "grain", grain.at});
    grain.kind = Gadget::Kind::grain;
    grain.ticks_left = to_ticks(world.mission.operative_stats(grain.owner).grain_time);
}

/// Grain brings birds to where an enemy will notice them, or takes them out of the way.
std::vector<Use> offer_grain(const OrderContext& request, Random& random) {
    constexpr float nearest = 3;
    constexpr float furthest = 11;
    std::vector<Use> uses;
    for (const Enemy& enemy : request.state.enemies) {
        const auto would_come = [&](const Flock& flock) {
            return distance(flock.centre, enemy.at) < request.stats().grain_reach;
        };
        if (enemy.is_active() && std::ranges::any_of(request.state.flocks, would_come)) {
            offer_near(request, enemy.at, nearest, furthest, random, uses);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::grain>() {
    return {.ability = level::Ability::grain,
            .aim = Aim::place,
            .reach = Reach::lob,
            .range = &level::OperativeStats::grain_range,
            .seconds = 0.25F,
            .cost = &Supplies::grain,
            .when_used_up = level::Refusal::no_grain,
            .check = check_on_ground,
            .perform = throw_gadget<Gadget::Kind::flying_grain>,
            .offer = offer_grain};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::flying_grain>() {
    return {.on_expiry = land_grain};
}

/// Grain only lies there. Flocks look for it in `sim/birds/influence.cpp`.
template <>
GadgetRules gadget_rules<Gadget::Kind::grain>() {
    return {};
}

}  // namespace nightjar::sim
