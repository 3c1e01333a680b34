#pragma once

// The vocabulary of what operatives can do. The rules are in `sim/abilities/`, and the words, icons
// and sounds in `presentation/orders.cpp`.

#include <optional>

#include "core/enum.hpp"
#include "level/stats.hpp"

namespace nightjar::level {

/// A skill that only some operatives have. Each brings one or more kinds of order.
enum class Ability {
    knife,
    carry,
    decoy,
    stone,
    grain,
    disguise,
    cut,
    charge,
    rifle,
    chat,
    trap,
    dive,
    harpoon
};
constexpr auto ability_names = enum_names<Ability>;
/// The most that one operative may have. Each needs a key and a button.
constexpr int most_abilities = 5;

/// The kinds of order. Saves store the values as numbers, so add a new one at the end.
enum class OrderKind {
    move,
    steer,
    crawl,
    stand,
    place,
    shoot,
    use,
    free,
    knife,
    carry,
    drop,
    decoy,
    radio,
    fetch,
    stone,
    grain,
    steal,
    disguise,
    cut,
    charge,
    rifle,
    knock_out,
    tie,
    chat,
    trap,
    dive,
    surface,
    harpoon,
    leave,
    push,
    release,
};
constexpr auto order_names = enum_names<OrderKind>;

/// A task is any order that does more than move an operative. Each task has `TaskRules`.
constexpr bool is_task(OrderKind kind) {
    using enum OrderKind;
    return kind != move && kind != steer && kind != crawl && kind != stand && kind != place;
}

/// Why an order cannot be carried out.
enum class Refusal {
    tied_up,
    plan_is_full,
    lacks_ability,
    hands_full,
    no_path,
    out_of_range,
    no_clear_shot,
    too_near_blast,
    not_on_ground,
    watched,
    thing_is_gone,
    enemy_is_dead,
    enemy_is_indoors,
    not_an_enemy,
    no_rounds,
    no_rifle_rounds,
    no_grain,
    no_charges,
    bulletproof,
    knifeproof,
    no_body,
    body_is_carried,
    not_carrying,
    has_uniform,
    body_has_no_uniform,
    no_uniform,
    decoy_is_placed,
    decoy_not_placed,
    cannot_take_charge,
    no_fence,
    not_a_captive,
    nothing_to_use,
    door_is_powered,
    door_is_locked,
    door_needs_key,
    doorway_occupied,
    for_another_operative,
    not_hurt,
    needs_bullet_or_charge,
    needs_charge,
    enemy_is_down,
    enemy_is_ready,
    not_from_behind,
    too_hard_to_stun,
    not_unconscious,
    not_in_uniform,
    not_fooled,
    enemy_is_roused,
    no_traps,
    decoy_is_taken,
    is_aboard,
    not_aboard,
    is_a_passenger,
    vehicle_is_full,
    nowhere_to_land,
    not_in_deep_water,
    not_under_water,
    no_harpoon,
    nothing_to_fetch,
    no_room,
    too_heavy,
    cannot_be_pushed,
    enemy_is_absent,
    needs_pushing,
    cannot_be_let_go,
};

struct OperativeStats {
    float health = 100;
    float crawl_speed = 1;
    float walk_speed = 1;
    float run_speed = 1;
    float carry_speed = 1;
    float running_noise = 0;
    float loud_ground_noise = 0;
    float footprint_time = 0;
    float rounds = 0;
    float pistol_damage = 0;
    float pistol_range = 0;
    float pistol_noise = 0;
    float pistol_cooldown = 0;
    float knife_damage = 0;
    float knife_noise = 0;
    float knife_cooldown = 0;
    float decoy_noise = 0;
    float decoy_time = 0;
    float stone_range = 0;
    float stone_noise = 0;
    float stone_cooldown = 0;
    float grain = 0;
    float grain_range = 0;
    float grain_reach = 0;
    float grain_time = 0;
    float uniforms = 0;
    float cutting_noise = 0;
    float charges = 0;
    float fuse_time = 0;
    float blast_radius = 0;
    float rifle_rounds = 0;
    float rifle_damage = 0;
    float rifle_range = 0;
    float rifle_noise = 0;
    float rifle_cooldown = 0;
    float knockout_time = 0;
    float knockout_noise = 0;
    float drag_speed = 0;
    float traps = 0;
    float climb_time = 0;
    float ivy_time = 0;
    float window_noise = 0;
    float landing_noise = 0;
    float swim_speed = 1;
    float breath = 0;
    float splash_noise = 0;
    float gasp_noise = 0;
    float harpoons = 0;
    float harpoon_damage = 0;
    float harpoon_range = 0;
};

struct OperativeStatRow : StatRow<OperativeStats> {
    /// An operative who is lent this ability borrows the stat with it.
    std::optional<Ability> ability = {};
};

constexpr auto operative_stat_table() {
    using Stats = OperativeStats;
    return std::to_array<OperativeStatRow>({
        {{"health", &Stats::health, 1, 1e6, "Damage that it takes to kill them."}},
        {{"crawl_speed", &Stats::crawl_speed, 0.1, 15, "Metres a second when crawling."}},
        {{"walk_speed", &Stats::walk_speed, 0.1, 15, "Metres a second when walking."}},
        {{"run_speed", &Stats::run_speed, 0.1, 15, "Metres a second when running."}},
        {{"carry_speed", &Stats::carry_speed, 0.1, 15, "Metres a second when carrying a body."},
         Ability::carry},
        {{"running_noise", &Stats::running_noise, 0, 100, "How far running is heard, in metres."}},
        {{"loud_ground_noise", &Stats::loud_ground_noise, 0, 100,
          "How much further any step is heard on gravel or in water."}},
        {{"footprint_time", &Stats::footprint_time, 0, 600, "Seconds that a footprint lasts."}},
        {{"rounds", &Stats::rounds, 0, 1000, "Shots in their pistol."}},
        {{"pistol_damage", &Stats::pistol_damage, 0, 1e6,
          "Health that a shot takes from a guard."}},
        {{"pistol_range", &Stats::pistol_range, 0, 100, "How far they can shoot, in metres."}},
        {{"pistol_noise", &Stats::pistol_noise, 0, 1000, "How far a shot is heard, in metres."}},
        {{"pistol_cooldown", &Stats::pistol_cooldown, 0, 600, "Seconds between shots."}},
        {{"knife_damage", &Stats::knife_damage, 0, 1e6, "Health that the knife takes."},
         Ability::knife},
        {{"knife_noise", &Stats::knife_noise, 0, 100, "How far a knifing is heard."},
         Ability::knife},
        {{"knife_cooldown", &Stats::knife_cooldown, 0, 600, "Seconds between knifings."},
         Ability::knife},
        {{"decoy_noise", &Stats::decoy_noise, 0, 100, "How far the decoy is heard."},
         Ability::decoy},
        {{"decoy_time", &Stats::decoy_time, 0, 600, "Seconds that it plays unless switched off."},
         Ability::decoy},
        {{"stone_range", &Stats::stone_range, 0, 100, "How far they throw a stone."},
         Ability::stone},
        {{"stone_noise", &Stats::stone_noise, 0, 100, "How far its landing is heard."},
         Ability::stone},
        {{"stone_cooldown", &Stats::stone_cooldown, 0, 600, "Seconds between stones."},
         Ability::stone},
        {{"grain", &Stats::grain, 0, 1000, "Handfuls of grain."}, Ability::grain},
        {{"grain_range", &Stats::grain_range, 0, 100, "How far they throw grain."}, Ability::grain},
        {{"grain_reach", &Stats::grain_reach, 0, 1000, "How far off a flock comes for it."},
         Ability::grain},
        {{"grain_time", &Stats::grain_time, 0, 600, "Seconds that it lasts."}, Ability::grain},
        {{"uniforms", &Stats::uniforms, 0, 1, "1 to start with a stolen uniform."}},
        {{"cutting_noise", &Stats::cutting_noise, 0, 100, "How far the last snip is heard."},
         Ability::cut},
        {{"charges", &Stats::charges, 0, 1000, "Charges that they carry."}, Ability::charge},
        {{"fuse_time", &Stats::fuse_time, 0, 600, "Seconds from setting a charge to its blast."},
         Ability::charge},
        {{"blast_radius", &Stats::blast_radius, 0, 50, "How far the blast kills."},
         Ability::charge},
        {{"rifle_rounds", &Stats::rifle_rounds, 0, 1000, "Shots in their rifle."}, Ability::rifle},
        {{"rifle_damage", &Stats::rifle_damage, 0, 1e6, "Health that one takes from a guard."},
         Ability::rifle},
        {{"rifle_range", &Stats::rifle_range, 0, 200, "How far the rifle shoots."}, Ability::rifle},
        {{"rifle_noise", &Stats::rifle_noise, 0, 1000, "How far it is heard."}, Ability::rifle},
        {{"rifle_cooldown", &Stats::rifle_cooldown, 0, 600, "Seconds between its shots."},
         Ability::rifle},
        {{"knockout_time", &Stats::knockout_time, 0, 3600,
          "Seconds that someone they knock out stays down; 0 if they cannot knock out or tie."}},
        {{"knockout_noise", &Stats::knockout_noise, 0, 100, "How far the blow is heard."}},
        {{"drag_speed", &Stats::drag_speed, 0, 15,
          "Metres a second when dragging a body, which needs no ability; 0 if they cannot."}},
        {{"traps", &Stats::traps, 0, 1000, "Traps that they carry."}, Ability::trap},
        {{"climb_time", &Stats::climb_time, 0, 60,
          "Seconds to climb a ladder one storey; 0 if they cannot."}},
        {{"ivy_time", &Stats::ivy_time, 0, 60,
          "Seconds to climb ivy one storey; 0 if they cannot."}},
        {{"window_noise", &Stats::window_noise, 0, 100, "How far forcing a shut window is heard."}},
        {{"landing_noise", &Stats::landing_noise, 0, 100, "How far landing from a drop is heard."}},
        {{"swim_speed", &Stats::swim_speed, 0.1, 15, "Metres a second in deep water."},
         Ability::dive},
        {{"breath", &Stats::breath, 0, 3600, "Seconds that they can stay under."}, Ability::dive},
        {{"splash_noise", &Stats::splash_noise, 0, 100,
          "How far going in is heard, unless they crawl in."},
         Ability::dive},
        {{"gasp_noise", &Stats::gasp_noise, 0, 100, "How far running out of breath is heard."},
         Ability::dive},
        {{"harpoons", &Stats::harpoons, 0, 10, "Harpoons that they carry."}, Ability::harpoon},
        {{"harpoon_damage", &Stats::harpoon_damage, 0, 1e6, "Health that one takes from a guard."},
         Ability::harpoon},
        {{"harpoon_range", &Stats::harpoon_range, 0, 100, "How far it shoots."}, Ability::harpoon},
    });
}

}  // namespace nightjar::level
