#include "sim/abilities/guns.hpp"

namespace nightjar {

template <>
TaskRules task_rules<OrderKind::rifle>() {
    return {.ability = Ability::rifle,
            .aim = Aim::target,
            .reach = Reach::shot,
            .range = &OperativeStats::rifle_range,
            .seconds = 0.7F,
            .cooldown = &OperativeStats::rifle_cooldown,
            .noise = &OperativeStats::rifle_noise,
            .cost = &Supplies::rifle_rounds,
            .when_used_up = Refusal::no_rifle_rounds,
            .gun = {.sound = "sniper_shot",
                    .bullet_speed = 300,
                    .damage = &OperativeStats::rifle_damage},
            .check = check_shot,
            .perform = fire_gun};
}

}  // namespace nightjar
