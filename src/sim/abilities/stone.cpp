#include "sim/site/things.hpp"
#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"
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
            .perform = throw_gadget<Gadget::Kind::flying_stone>};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::flying_stone>() {
    return {.on_expiry = land_stone};
}

}  // namespace nightjar::sim
