// The gunman shoots whatever threatens the squad or overlooks its route.

#include "bots/tactics.hpp"
#include "bots/threats.hpp"
#include "bots/weapons.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::bots {
namespace {

/// The most of the squad's rounds that are spent on a machine which has not noticed it.
constexpr float share_for_a_machine = 0.5F;
/// The most shots that are traded with a fixed gun, standing within its range.
constexpr float longest_duel = 4;

float pistol_damage_left(const Turn& turn) {
    float damage = 0;
    for (int who = 0; who < count_of(turn.state.operatives); ++who) {
        damage += static_cast<float>(turn.state.operatives[who].supplies.rounds) *
                  turn.mission.operative_stats(who).pistol_damage;
    }
    return damage;
}

/// A machine takes many rounds, so it is left alone unless it can kill and can be finished off.
bool is_worth_shooting(const Turn& turn, int enemy) {
    const float damage = damage_to_kill(turn, enemy);
    if (damage <= 0) {
        return false;
    }
    if (is_on_foot(turn, enemy)) {
        return sim::is_alerted(turn.mission, turn.state, enemy) || is_in_the_way(turn, enemy);
    }
    if (has_noticed(turn, enemy)) {
        return is_armed(turn, enemy) && damage <= pistol_damage_left(turn);
    }
    return is_armed(turn, enemy) && damage <= share_for_a_machine * pistol_damage_left(turn) &&
           turn.mission.type_of(enemy).movement == level::Movement::fixed &&
           is_in_the_way(turn, enemy);
}

/// The lowest is shot first: those who have noticed the squad, then the armed, then the weakest.
auto rank_as_target(const Turn& turn, int enemy) {
    return std::tuple{!has_noticed(turn, enemy), !is_armed(turn, enemy),
                      damage_to_kill(turn, enemy)};
}

int best_target(const Turn& turn, int who, level::OrderKind gun) {
    const sim::TaskRules& rules = sim::rules_of(gun);
    if (turn.state.operatives[who].supplies.*rules.cost == 0) {
        return none;
    }
    int best = none;
    const float range = turn.mission.operative_stats(who).*rules.range;
    for (const int enemy : enemies_near(turn, turn.place_of(who), range)) {
        if ((gun == level::OrderKind::shoot || is_on_foot(turn, enemy)) &&
            (best == none || rank_as_target(turn, enemy) < rank_as_target(turn, best)) &&
            has_shot(turn, who, gun, enemy) && is_worth_shooting(turn, enemy)) {
            best = enemy;
        }
    }
    return best;
}

/// Standing to fire keeps a shooter outside a shorter range, and an enemy from closing in. But
/// under a fixed gun that will take long to wreck, it is better to run on.
bool should_stand(const Turn& turn, int who, int enemy) {
    const bool is_pinned = turn.mission.type_of(enemy).movement == level::Movement::fixed &&
                           overlooks(turn, enemy, turn.place_of(who)) &&
                           damage_to_kill(turn, enemy) >
                               longest_duel * turn.mission.operative_stats(who).pistol_damage;
    return !turn.is_hurried && !is_pinned && turn.state.operatives[who].task.ticks_worked == 0;
}

void open_fire(Turn& turn, int who) {
    using enum level::OrderKind;
    if (const int near = best_target(turn, who, shoot); near != none) {
        fire_at(turn, who, shoot, near);
        if (!turn.is_claimed(who) && should_stand(turn, who, near)) {
            turn.hold(who);
        }
    } else if (const int far = best_target(turn, who, rifle); far != none && !turn.is_hurried) {
        fire_at(turn, who, rifle, far);
    }
}

}  // namespace

Tactic gunman_tactic() {
    return [](Turn& turn) {
        for (const int who : turn.unclaimed()) {
            if (!keep_aiming(turn, who)) {
                open_fire(turn, who);
            }
        }
    };
}

}  // namespace nightjar::bots
