#include "sim/bullets.hpp"

#include "core/ticks.hpp"
#include "sim/perception.hpp"

namespace nightjar {
namespace {

/// A bullet falls to the ground at this many times the range of the cone that it was fired in.
constexpr float carry = 1.5F;

void wound(const World& world, int victim, const Bullet& bullet) {
    Operative& operative = world.state.operatives[victim];
    const float damage = world.mission.stats_of(bullet.shooter).damage;
    operative.health = std::max(operative.health - damage, 0.0F);
    Event event{.kind = EventKind::hit,
                .who = world.operative_id(victim),
                .by = world.enemy_id(bullet.shooter),
                .at = operative.at,
                .facing = heading_of(bullet.velocity),
                .health = operative.health};
    world.report(event);
    if (!operative.alive()) {
        event.kind = EventKind::died;
        world.report(event);
    }
}

/// Returns false once the bullet is spent.
bool fly(const World& world, Bullet& bullet) {
    const Vec2 step = limited(bullet.velocity * seconds_per_tick, bullet.metres_left);
    const Segment flight{bullet.at, bullet.at + step};
    const auto wall = world.mission.open_above.first_exit(flight);
    const auto low_wall = world.mission.open_below.first_exit(flight);

    float stop = wall ? wall->fraction : 1;
    int victim = none;
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        const Operative& operative = world.state.operatives[index];
        const std::optional<float> touch = first_touch(flight, operative.at, operative_radius);
        if (!touch || *touch > stop || !operative.alive()) {
            continue;
        }
        const bool high = bullet.high || (low_wall && low_wall->fraction < *touch);
        if (!high || !operative.crawling) {
            stop = *touch;
            victim = index;
        }
    }

    bullet.at += step * stop;
    bullet.high = bullet.high || low_wall.has_value();
    bullet.metres_left -= length(bullet.velocity) * seconds_per_tick;
    if (victim != none) {
        wound(world, victim, bullet);
    } else if (wall) {
        world.report({.kind = EventKind::impact,
                      .by = world.enemy_id(bullet.shooter),
                      .at = bullet.at,
                      .facing = heading_of(right_of(wall->edge.to - wall->edge.from))});
    }
    return victim == none && !wall && bullet.metres_left > 0;
}

}  // namespace

void fire_guns(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (!enemy.intent.fire) {
            continue;
        }
        // From the eye and not the muzzle, which might poke through a wall.
        const Cone cone = cone_of(world.mission, world.state, index);
        if (const std::optional<Vec2> start = vantage_point(world.mission.open_above, cone.eye)) {
            const float speed = world.mission.stats_of(index).bullet_speed;
            world.state.bullets.push_back(
                {*start, direction_of(cone.facing) * speed, index, carry * cone.range});
            world.report({.kind = EventKind::fired,
                          .who = world.enemy_id(index),
                          .at = enemy.at,
                          .facing = cone.facing});
        }
    }
}

void fly_bullets(const World& world) {
    std::vector<Bullet> flying;
    for (Bullet& bullet : world.state.bullets) {
        if (world.state.outcome != Outcome::won && fly(world, bullet)) {
            flying.push_back(bullet);
        }
    }
    world.state.bullets = std::move(flying);
}

}  // namespace nightjar
