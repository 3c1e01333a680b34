#include "bots/lures.hpp"

#include "bots/cover.hpp"
#include "bots/threats.hpp"
#include "core/angle.hpp"
#include "sim/abilities/decoy.hpp"

namespace nightjar::bots {
namespace {

/// A lure goes this share of its noise's radius from the enemy, so that he is sure to hear it.
constexpr float share_of_earshot = 0.85F;
/// An enemy this near the ambush is turned round, and drawn no nearer.
constexpr float turning_distance = 8;
constexpr float metres_behind_enemy = 2.5F;
constexpr float metres_beside_decoy = 4.5F;
constexpr float nearest_lair = 2;
/// Degrees off an enemy's way, as seen from the decoy: outside his cone, and behind him at the end.
constexpr float lair_angle = 70;
constexpr float longest_walk_to_lure = 15;

/// The place so many metres from an enemy, along his way to `goal`.
Vec2 place_on_his_way(const Turn& turn, int enemy, Vec2 goal, float metres) {
    const Vec2 at = turn.state.enemies[enemy].at;
    nav::Path path = turn.geometry.navmesh().path_towards(at, goal);
    return nav::advance_along(path, at, metres);
}

Vec2 place_behind(const Turn& turn, int enemy, Vec2 seen_from) {
    const Vec2 at = turn.state.enemies[enemy].at;
    const Vec2 place = at + normalised(at - seen_from) * metres_behind_enemy;
    return turn.geometry.navmesh().nearest_ground(place).value_or(at);
}

/// Crawling keeps an operative out of the far part of a cone, but is too slow to use elsewhere.
Pace pace_near(const Turn& turn, int who, int enemy) {
    const Vec2 at = turn.place_of(who);
    return overlooks(turn, enemy, at) && !has_back_to(turn, enemy, at) ? Pace::crawl : Pace::walk;
}

/// Goes on with a task whose place was chosen in an earlier turn, if there is one.
bool carry_on_with(Turn& turn, int who, level::OrderKind kind, int enemy) {
    const sim::Order& task = turn.state.operatives[who].task.order;
    if (task.kind == kind) {
        turn.command(task, pace_near(turn, who, enemy));
    }
    return task.kind == kind;
}

bool is_stone_ready(const Turn& turn, int thrower) {
    return sim::ticks_until_ready(turn.mission, turn.state, thrower, level::OrderKind::stone) == 0;
}

/// Where to lie in wait: in a bush by the decoy, or to one side of the enemy's way, or beyond it.
std::optional<Vec2> place_beside(const Turn& turn, Vec2 decoy, int enemy, Vec2 from) {
    if (const std::optional<Cover> cover = nearest_cover(turn, decoy, metres_beside_decoy);
        cover && cover->hideout == none && distance(cover->at, decoy) > nearest_lair) {
        return cover->at;
    }
    const Vec2 towards = normalised(turn.state.enemies[enemy].at - decoy) * metres_beside_decoy;
    const float angle = cross(towards, from - decoy) >= 0 ? lair_angle : -lair_angle;
    for (const Vec2 offset : {rotated(towards, angle), rotated(towards, -angle), -towards}) {
        if (!turn.geometry.floor().first_exit({decoy, decoy + offset})) {
            return decoy + offset;
        }
    }
    return std::nullopt;
}

float decoy_earshot(const Turn& turn, int owner, int enemy) {
    return turn.mission.operative_stats(owner).decoy_noise * turn.mission.stats_of(enemy).hearing;
}

bool set_decoy_for(Turn& turn, int owner, int enemy) {
    if (carry_on_with(turn, owner, level::OrderKind::decoy, enemy)) {
        return true;
    }
    const float metres = decoy_earshot(turn, owner, enemy) * share_of_earshot;
    const sim::Order placing{.who = owner,
                             .kind = level::OrderKind::decoy,
                             .point = place_on_his_way(turn, enemy, turn.place_of(owner), metres)};
    if (!turn.can_do(placing, longest_walk_to_lure)) {
        return false;
    }
    turn.command(placing, pace_near(turn, owner, enemy));
    return true;
}

bool play_decoy_to(Turn& turn, int owner, int enemy, const sim::Gadget& decoy) {
    const sim::Operative& self = turn.state.operatives[owner];
    const sim::Order play{.who = owner, .kind = level::OrderKind::radio};
    const bool has_walked_off =
        !is_roused(turn, enemy) &&
        distance(turn.state.enemies[enemy].at, decoy.at) > decoy_earshot(turn, owner, enemy);
    if (has_walked_off || distance(self.at, decoy.at) > longest_walk_to_lure ||
        !turn.can_do(play, 0)) {
        return false;
    }
    const bool is_playing = decoy.ticks_left > 0;
    const bool should_leave = !is_playing && distance(self.at, decoy.at) < nearest_lair;
    const std::optional<Vec2> lair =
        should_leave ? place_beside(turn, decoy.at, enemy, self.at) : std::nullopt;
    if (!self.path.empty() && !self.task.is_active()) {
        turn.claim(owner);
    } else if (lair) {
        turn.send(owner, *lair, pace_near(turn, owner, enemy));
    } else {
        turn.lie_low(owner);
        if (!is_playing) {
            turn.give(play);
        }
    }
    return true;
}

}  // namespace

void draw_with_stones(Turn& turn, int thrower, int enemy, Vec2 ambush) {
    if (carry_on_with(turn, thrower, level::OrderKind::stone, enemy)) {
        return;
    }
    if (!is_stone_ready(turn, thrower)) {
        turn.lie_low(thrower);
        return;
    }
    const float earshot = turn.mission.operative_stats(thrower).stone_noise *
                          turn.mission.stats_of(enemy).hearing * share_of_earshot;
    // One who is roused but has not set off is keeping his post, and can only be turned.
    const sim::Enemy& prey = turn.state.enemies[enemy];
    const bool keeps_post = is_roused(turn, enemy) && prey.intent.speed == 0;
    const Vec2 place = keeps_post || distance(prey.at, ambush) < turning_distance
                           ? place_behind(turn, enemy, ambush)
                           : place_on_his_way(turn, enemy, ambush, earshot);
    turn.command({.who = thrower, .kind = level::OrderKind::stone, .point = place},
                 pace_near(turn, thrower, enemy));
}

void turn_with_stone(Turn& turn, int thrower, int enemy) {
    if (carry_on_with(turn, thrower, level::OrderKind::stone, enemy) ||
        !is_stone_ready(turn, thrower)) {
        return;
    }
    const Vec2 from = turn.place_of(thrower);
    const Vec2 place = place_behind(turn, enemy, from);
    if (distance(from, place) < turn.mission.operative_stats(thrower).stone_range) {
        turn.command({.who = thrower, .kind = level::OrderKind::stone, .point = place},
                     pace_near(turn, thrower, enemy));
    }
}

bool draw_with_decoy(Turn& turn, int owner, int enemy) {
    const int placed = sim::decoy_of(turn.state, owner);
    return placed == none ? set_decoy_for(turn, owner, enemy)
                          : play_decoy_to(turn, owner, enemy, turn.state.gadgets[placed]);
}

bool fetch_decoy_back(Turn& turn, int owner) {
    const int placed = sim::decoy_of(turn.state, owner);
    const sim::Order fetch{.who = owner, .kind = level::OrderKind::fetch};
    if (placed == none ||
        distance(turn.place_of(owner), turn.state.gadgets[placed].at) > longest_walk_to_lure ||
        !(turn.is_doing(fetch) || turn.can_do(fetch, longest_walk_to_lure))) {
        return false;
    }
    turn.command(fetch, Pace::walk);
    return true;
}

}  // namespace nightjar::bots
