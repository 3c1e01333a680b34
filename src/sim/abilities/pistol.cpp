#include "sim/abilities/guns.hpp"

namespace nightjar {

template <>
TaskRules task_rules<OrderKind::shoot>() {
    return {.aim = Aim::target,
            .reach = Reach::shot,
            .range = &OperativeStats::pistol_range,
            .cooldown = &OperativeStats::pistol_cooldown,
            .noise = &OperativeStats::pistol_noise,
            .cost = &Supplies::rounds,
            .when_used_up = Refusal::no_rounds,
            .gun = {.sound = "pistol_shot",
                    .bullet_speed = 90,
                    .damage = &OperativeStats::pistol_damage},
            .check = check_shot,
            .perform = fire_gun};
}

}  // namespace nightjar
