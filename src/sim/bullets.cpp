#include "sim/bullets.hpp"

#include "core/ticks.hpp"
#include "sim/eyesight.hpp"

namespace nightjar {
namespace {

/// A bullet falls to the ground at this many times the range of the cone that it was fired in.
constexpr float carry = 1.5F;

const std::string& shooter_id(const World& world, const Bullet& bullet) {
    return bullet.friendly ? world.operative_id(bullet.shooter) : world.enemy_id(bullet.shooter);
}

template <class Actor>
void wound(const World& world, Actor& actor, const std::string& id, const Bullet& bullet,
           float damage) {
    actor.health = std::max(actor.health - damage, 0.0F);
    Event event{.kind = EventKind::hit,
                .who = id,
                .by = shooter_id(world, bullet),
                .at = actor.at,
                .facing = heading_of(bullet.velocity),
                .health = actor.health};
    world.report(event);
    if (!actor.alive()) {
        event.kind = EventKind::died;
        world.report(event);
    }
}

void wound_enemy(const World& world, int index, const Bullet& bullet) {
    Enemy& enemy = world.state.enemies[index];
    const float damage = world.mission.level.operatives[bullet.shooter].type.stats.pistol_damage;
    wound(world, enemy, world.enemy_id(index), bullet,
          damage * world.mission.stats_of(index).vulnerability);
    enemy.knowledge.learn_of(bullet.shooter, world.state.operatives[bullet.shooter].at);
    if (!enemy.alive()) {
        enemy = {enemy.at, enemy.facing, 0, {}, {}, {}, enemy.mind, {}, {}, {}};
    }
}

/// The first thing in a bullet's way, from 0 to 1 along this tick's flight.
struct Strike {
    float fraction = 1;
    int victim = none;
};

Strike find_operative(const World& world, const Bullet& bullet, Segment flight, Strike strike) {
    const auto low_wall = world.mission.open_below.first_exit(flight);
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        const Operative& operative = world.state.operatives[index];
        const std::optional<float> touch = first_touch(flight, operative.at, operative_radius);
        if (!touch || *touch > strike.fraction || !operative.alive()) {
            continue;
        }
        const bool high = bullet.high || (low_wall && low_wall->fraction < *touch);
        if (!high || !operative.crawling || bullet.overhead) {
            strike = {*touch, index};
        }
    }
    return strike;
}

Strike find_enemy(const World& world, const Bullet& bullet, Segment flight, Strike strike) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        const bool is_flying = world.mission.type_of(index).movement == Movement::fly;
        const auto touch = first_touch(flight, enemy.at, world.mission.stats_of(index).body_radius);
        if (touch && *touch <= strike.fraction && enemy.alive() && is_flying == bullet.overhead) {
            strike = {*touch, index};
        }
    }
    return strike;
}

/// Returns false once the bullet is spent.
bool fly(const World& world, Bullet& bullet, std::span<const Segment> cover) {
    const Vec2 step = limited(bullet.velocity * seconds_per_tick, bullet.metres_left);
    const Segment flight{bullet.at, bullet.at + step};
    const auto wall =
        bullet.overhead ? std::nullopt : world.mission.open_above.first_exit(flight, cover);
    const Strike strike = (bullet.friendly ? find_enemy : find_operative)(
        world, bullet, flight, {wall ? wall->fraction : 1});

    bullet.at += step * strike.fraction;
    bullet.high = bullet.high || world.mission.open_below.first_exit(flight).has_value();
    bullet.metres_left -= length(bullet.velocity) * seconds_per_tick;
    if (strike.victim != none && bullet.friendly) {
        wound_enemy(world, strike.victim, bullet);
    } else if (strike.victim != none) {
        wound(world, world.state.operatives[strike.victim], world.operative_id(strike.victim),
              bullet, world.mission.stats_of(bullet.shooter).damage);
    } else if (wall) {
        world.report({.kind = EventKind::impact,
                      .by = shooter_id(world, bullet),
                      .at = bullet.at,
                      .facing = heading_of(right_of(wall->edge.to - wall->edge.from))});
    }
    return strike.victim == none && !wall && bullet.metres_left > 0;
}

}  // namespace

void fire_guns(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (!enemy.intent.fire) {
            continue;
        }
        // From the middle and not the muzzle, which might poke through a wall.
        const bool overhead = world.mission.type_of(index).movement == Movement::fly;
        if (const auto start =
                overhead ? enemy.at : vantage_point(world.mission.open_above, enemy.at)) {
            world.state.bullets.push_back(
                {.at = *start,
                 .velocity =
                     direction_of(enemy.facing) * world.mission.stats_of(index).bullet_speed,
                 .shooter = index,
                 .metres_left = carry * cone_of(world.mission, world.state, index).range,
                 .overhead = overhead});
            world.report({.kind = EventKind::fired,
                          .who = world.enemy_id(index),
                          .at = enemy.at,
                          .facing = enemy.facing});
        }
    }
}

void fly_bullets(const World& world) {
    if (world.state.bullets.empty()) {
        return;
    }
    const std::vector<Segment> cover = moving_cover(world.mission, world.state);
    std::vector<Bullet> flying;
    for (Bullet& bullet : world.state.bullets) {
        if (world.state.outcome != Outcome::won && fly(world, bullet, cover)) {
            flying.push_back(bullet);
        }
    }
    world.state.bullets = std::move(flying);
}

}  // namespace nightjar
