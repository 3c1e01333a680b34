#include "sim/birds/influence.hpp"
#include "sim/site/things.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/squad/uses.hpp"
#include "sim/things/lamp.hpp"

namespace nightjar::sim {
namespace {

void land_stone(const World& world, Gadget& stone) {
    world.report(SoundPlayed{level::Target::operative(stone.owner), "stone", stone.at});
    make_task_noise(world, stone.owner, level::OrderKind::stone, stone.at, stone.thrown_from);
    if (const int lamp = lamp_struck_at(world.mission, world.state, stone.at); lamp != none) {
        set_thing(world, lamp, false, level::Target::operative(stone.owner));
    }
}

/// A stone draws a guard, puts out a lamp or flushes a roost.
std::vector<Use> offer_stones(const OrderContext& request, Random& random) {
    const auto& [mission, state, order] = request;
    std::vector<Use> uses = lures_within_earshot(request, random);
    for (const level::Lamp& lamp : mission.level.terrain.lamps) {
        if (lamp.thing != none && is_shining(mission.level.terrain, state, lamp)) {
            offer_near(request, lamp.at, 0, level::operative_radius, random, uses);
        }
    }
    for (int flock = 0; flock < count_of(state.flocks); ++flock) {
        if (state.flocks[flock].is_down()) {
            offer_near(request, state.flocks[flock].centre, 0,
                       flock_radius(mission, state, flock) + request.stats().stone_noise, random,
                       uses);
        }
    }
    return uses;
}

}  // namespace

template <>
TaskRules task_rules<level::OrderKind::stone>() {
    return {.ability = level::Ability::stone,
            .aim = Aim::place,
            .reach = Reach::lob,
            .range = &level::OperativeStats::stone_range,
            .seconds = 0.25F,
            .cooldown = &level::OperativeStats::stone_cooldown,
            .noise = &level::OperativeStats::stone_noise,
            .noise_kind = Noise::Kind::stone,
            .check = check_on_ground,
            .perform = throw_gadget<Gadget::Kind::flying_stone>,
            .offer = offer_stones};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::flying_stone>() {
    return {.on_expiry = land_stone};
}

}  // namespace nightjar::sim
