#include "sim/squad/gadgets.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar {
namespace {

void land_stone(const World& world, Gadget& stone) {
    world.report(SoundPlayed{Target::operative(stone.owner), "stone", stone.at});
    make_task_noise(world, stone.owner, OrderKind::stone, stone.at, Noise::Kind::lure);
}

}  // namespace

template <>
TaskRules task_rules<OrderKind::stone>() {
    return {.ability = Ability::stone,
            .aim = Aim::place,
            .reach = Reach::lob,
            .range = &OperativeStats::stone_range,
            .seconds = 0.25F,
            .cooldown = &OperativeStats::stone_cooldown,
            .noise = &OperativeStats::stone_noise,
            .check = check_on_ground,
            .perform = throw_gadget<Gadget::Kind::flying_stone>};
}

template <>
GadgetRules gadget_rules<Gadget::Kind::flying_stone>() {
    return {.on_expiry = land_stone};
}

}  // namespace nightjar
