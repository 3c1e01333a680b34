#pragma once

// The vocabulary of what operatives can do. The rules are in `sim/abilities/`, and the words, icons
// and sounds in `presentation/orders.cpp`.

#include "core/enum.hpp"

namespace nightjar {

/// A skill that only some operatives have. Each brings one or more kinds of order.
enum class Ability { knife, carry, decoy, stone, grain, disguise, cut, charge, rifle };
constexpr auto ability_names = enum_names<Ability>;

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
};

}  // namespace nightjar
