#include "sim/abilities/guns.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {

template <>
TaskRules task_rules<level::OrderKind::rifle>() {
    return {.ability = level::Ability::rifle,
            .aim = Aim::target,
            .reach = Reach::shot,
            .range = &level::OperativeStats::rifle_range,
            .seconds = 0.7F,
            .cooldown = &level::OperativeStats::rifle_cooldown,
            .noise = &level::OperativeStats::rifle_noise,
            .noise_kind = Noise::Kind::danger,
            .cost = &Supplies::rifle_rounds,
            .when_used_up = level::Refusal::no_rifle_rounds,
            .attack = Attack::Kind::shot,
            .damage = &level::OperativeStats::rifle_damage,
            .gun = {.sound = "sniper_shot", .bullet_speed = 300},
            .check = check_shot,
            .perform = fire_gun,
            .offer = shots_worth_firing};
}

}  // namespace nightjar::sim
