#include "sim/abilities/guns.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {

template <>
TaskRules task_rules<level::OrderKind::shoot>() {
    return {.aim = Aim::target,
            .reach = Reach::shot,
            .range = &level::OperativeStats::pistol_range,
            .cooldown = &level::OperativeStats::pistol_cooldown,
            .noise = &level::OperativeStats::pistol_noise,
            .noise_kind = Noise::Kind::danger,
            .cost = &Supplies::rounds,
            .when_used_up = level::Refusal::no_rounds,
            .attack = Attack::Kind::shot,
            .damage = &level::OperativeStats::pistol_damage,
            .gun = {.sound = "pistol_shot", .bullet_speed = 90},
            .check = check_shot,
            .perform = fire_gun,
            .offer = shots_worth_firing};
}

}  // namespace nightjar::sim
