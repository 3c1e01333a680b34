#include "bots/weapons.hpp"

#include "bots/threats.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::bots {
namespace {

/// A bullet is aimed ahead of a moving enemy, so it counts as his if it passes this near.
constexpr float aiming_allowance = 0.5F;
/// A stalker slows down this many metres before his running would be heard.
constexpr float earshot_margin = 1.5F;

sim::Order attack_on(int enemy, int who, level::OrderKind weapon) {
    return {.who = who, .kind = weapon, .target = level::Target::enemy(enemy)};
}

bool is_gun(level::OrderKind kind) {
    return level::is_task(kind) && sim::rules_of(kind).reach == sim::Reach::shot;
}

}  // namespace

float damage_to_kill(const Turn& turn, int enemy) {
    const sim::Enemy& self = turn.state.enemies[enemy];
    const level::EnemyStats& stats = turn.mission.stats_of(enemy);
    if (stats.vulnerability == 0) {
        return std::numeric_limits<float>::max();
    }
    float damage = self.health / stats.vulnerability;
    for (const sim::Bullet& bullet : turn.state.bullets) {
        const Segment flight{bullet.at,
                             bullet.at + normalised(bullet.velocity) * bullet.metres_left};
        if (bullet.shooter.is_operative() &&
            first_touch(flight, self.at, stats.body_radius + aiming_allowance)) {
            damage -= bullet.damage;
        }
    }
    for (const sim::Order& order : turn.orders()) {
        if (is_gun(order.kind) && order.target == level::Target::enemy(enemy)) {
            damage -= sim::attack_of({turn.mission, turn.state, order}).damage;
        }
    }
    return damage;
}

bool has_shot(const Turn& turn, int who, level::OrderKind gun, int enemy) {
    const sim::Order shot = attack_on(enemy, who, gun);
    const auto rounds = sim::rules_of(gun).cost;
    // Reach is quick to test, and once within reach the full check has no path to find.
    return turn.state.operatives[who].supplies.*rounds > turn.reserved[who].*rounds &&
           sim::is_in_reach({turn.mission, turn.state, shot}, turn.place_of(who)) &&
           turn.can_do(shot, 0);
}

void fire_at(Turn& turn, int who, level::OrderKind gun, int enemy) {
    if (sim::ticks_until_ready(turn.mission, turn.state, who, gun) > 0) {
        return;
    }
    if (sim::rules_of(gun).seconds == 0) {
        turn.give(attack_on(enemy, who, gun));
    } else {
        turn.command(attack_on(enemy, who, gun), Pace::walk);
    }
}

bool keep_aiming(Turn& turn, int who) {
    const sim::Task& task = turn.state.operatives[who].task;
    const bool is_aiming = is_gun(task.order.kind) && task.ticks_worked > 0;
    if (is_aiming) {
        turn.claim(who);
    }
    return is_aiming;
}

bool go_for_knife(Turn& turn, int who, int enemy, float longest_walk) {
    const sim::Order stab = attack_on(enemy, who, level::OrderKind::knife);
    const Vec2 from = turn.place_of(who);
    const float gap = distance(from, turn.state.enemies[enemy].at);
    if (!turn.is_doing(stab) && (gap > longest_walk || !turn.can_do(stab, longest_walk))) {
        return false;
    }
    const float earshot = sim::step_noise(turn.mission, turn.state, who, from, true) *
                          turn.mission.stats_of(enemy).hearing;
    const bool stalks = gap < earshot + earshot_margin && has_back_to(turn, enemy, from) &&
                        !sim::is_alerted(turn.mission, turn.state, enemy) &&
                        !sim::is_watched(turn.state, who);
    turn.command(stab, stalks ? Pace::walk : Pace::run);
    return true;
}

}  // namespace nightjar::bots
