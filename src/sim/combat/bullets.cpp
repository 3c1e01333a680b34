#include "sim/combat/bullets.hpp"

#include "core/ticks.hpp"
#include "sim/combat/damage.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {
namespace {

/// A bullet's range, as a multiple of the range of the shooter's cone.
constexpr float carry = 1.5F;
/// Metres from an enemy's centre.
constexpr float near_miss = 1;
constexpr float harpoon_rebound = 0.1F;

/// The first thing in a bullet's way, from 0 to 1 along this tick's flight.
struct Hit {
    float fraction = 1;
    level::Target victim = {};
    /// The edge of a wall or a car, if the bullet hits one.
    std::optional<Segment> wall = {};
};

Sightlines sightlines_of(const WorldGeometry& geometry, const Bullet& bullet, Subject subject) {
    return {geometry, bullet.origin, bullet.storey, subject};
}

/// Whether a bullet that passes over a place could hit someone there.
bool can_hit_at(const WorldGeometry& geometry, const Bullet& bullet, Vec2 place, Subject subject) {
    if (bullet.overhead) {
        return bullet.shooter.is_operative() || !is_under_roof(geometry.terrain(), place);
    }
    return geometry.floors().storey_at(place) == bullet.storey &&
           !sightlines_of(geometry, bullet, subject).is_screened(place);
}

/// How far along its flight a bullet meets an enemy or a thing, whose body may be a hull.
std::optional<float> touch_of(const Mission& mission, const State& state, level::Target target,
                              Segment flight, float radius) {
    const int movable = mission.movable_of(target);
    // The margin puts a hull in front of the wall or the cover that it makes.
    return movable == none ? first_touch(flight, place_of(mission, state, target), radius)
                           : hull_now(mission, state, movable).first_touch(flight, level::standoff);
}

Hit find_operative(const Mission& mission, const State& state, const Bullet& bullet, Segment flight,
                   Hit hit) {
    const WorldGeometry geometry = geometry_of(mission, state);
    const auto low_wall = sightlines_of(geometry, bullet, Subject::crawling).first_stop(flight);
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const Operative& operative = state.operatives[index];
        const std::optional<float> touch =
            first_touch(flight, operative.at, level::operative_radius);
        if (!touch || *touch > hit.fraction || !operative.is_at_large() ||
            !can_hit_at(geometry, bullet, operative.at,
                        operative.crawling ? Subject::crawling : Subject::standing)) {
            continue;
        }
        if (operative.is_under_water() &&
            mission.stats_of(bullet.shooter.index).sees_under_water == 0) {
            continue;
        }
        const bool high = bullet.high || (low_wall && low_wall->fraction < *touch);
        if (!high || !operative.crawling || bullet.overhead) {
            hit = {*touch, is_enclosed(mission, state, index)
                               ? level::Target::thing(operative.vehicle)
                               : level::Target::operative(index)};
        }
    }
    return hit;
}

Hit find_enemy(const Mission& mission, const State& state, const Bullet& bullet, Segment flight,
               Hit hit) {
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        const bool is_flying = mission.type_of(index).movement == level::Movement::fly;
        const auto touch = touch_of(mission, state, level::Target::enemy(index), flight,
                                    mission.stats_of(index).body_radius);
        if (touch && *touch <= hit.fraction && enemy.is_present() && is_flying == bullet.overhead &&
            can_hit_at(geometry_of(mission, state), bullet, enemy.at, Subject::standing)) {
            hit = {*touch, level::Target::enemy(index)};
        }
    }
    return hit;
}

Hit find_thing(const Mission& mission, const State& state, const Bullet& bullet, Segment flight,
               Hit hit) {
    for (int index = 0; index < count_of(state.things) && !bullet.overhead; ++index) {
        const level::ThingSetup& thing = mission.level.things[index];
        const auto touch = touch_of(mission, state, level::Target::thing(index), flight,
                                    thing.type.stats.body_radius);
        if (touch && *touch <= hit.fraction && is_shootable(mission, state, index) &&
            (thing.lamp == none || index == bullet.lamp) &&
            can_hit_at(geometry_of(mission, state), bullet, pose_of_thing(mission, state, index).at,
                       Subject::standing)) {
            hit = {*touch, level::Target::thing(index)};
        }
    }
    return hit;
}

/// What a bullet meets first along a stretch of its flight.
Hit trace(const Mission& mission, const State& state, const Bullet& bullet, Segment flight,
          std::span<const Segment> cover) {
    const WorldGeometry geometry = geometry_of(mission, state);
    Hit hit;
    if (const auto wall =
            bullet.overhead
                ? std::nullopt
                : sightlines_of(geometry, bullet, Subject::standing).first_stop(flight, cover)) {
        hit = {wall->fraction, {}, wall->edge};
    }
    hit = find_thing(mission, state, bullet, flight, hit);
    return (bullet.shooter.is_operative() ? find_enemy : find_operative)(mission, state, bullet,
                                                                         flight, hit);
}

/// An enemy knows that it is shot at when an operative's bullet has passed close by.
void threaten_those_missed(const World& world, const Bullet& bullet, Segment flown) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        const Vec2 along = flown.to - flown.from;
        const bool was_passed =
            dot(enemy.at - flown.from, along) >= 0 && dot(enemy.at - flown.to, along) < 0;
        if (was_passed && enemy.is_active() && world.mission.storey_at(enemy.at) == bullet.storey &&
            world.mission.stats_of(index).reacts_to_threats > 0 &&
            distance(nearest_point(flown, enemy.at), enemy.at) < near_miss) {
            threaten(world, index, bullet.shooter.index);
        }
    }
}

/// Moves a bullet by one tick. Returns false once the bullet is spent.
bool fly(const World& world, Bullet& bullet, std::span<const Segment> cover) {
    const Vec2 step = limited(bullet.velocity * seconds_per_tick, bullet.metres_left);
    const Segment flight{bullet.at, bullet.at + step};
    const WorldGeometry geometry = world.geometry();
    const Hit hit = trace(world.mission, world.state, bullet, flight, cover);

    bullet.at += step * hit.fraction;
    bullet.high = bullet.high ||
                  sightlines_of(geometry, bullet, Subject::crawling).first_stop(flight).has_value();
    bullet.metres_left -= length(bullet.velocity) * seconds_per_tick;
    if (hit.victim.is_thing() || hit.wall) {
        const Vec2 outward =
            hit.victim.is_thing() ? -step : right_of(hit.wall->to - hit.wall->from);
        world.report(BulletStopped{bullet.shooter, bullet.at, heading_of(outward)});
    }
    if (bullet.shooter.is_operative() && !bullet.overhead) {
        threaten_those_missed(world, bullet, {flight.from, bullet.at});
    }
    if (!hit.victim.is_nothing()) {
        apply_damage(world, hit.victim,
                     {bullet.shooter, bullet.damage, heading_of(bullet.velocity)});
    }
    return hit.victim.is_nothing() && !hit.wall && bullet.metres_left > 0;
}

}  // namespace

bool has_clear_flight(const Mission& mission, const State& state, const Bullet& bullet, Vec2 aim,
                      level::Target target) {
    const Hit hit = trace(mission, state, bullet, {bullet.at, aim}, moving_cover(mission, state));
    return hit.victim == target || (hit.victim.is_nothing() && !hit.wall);
}

void fire_guns(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (!enemy.intent.fire) {
            continue;
        }
        // A bullet starts at the enemy's centre, since the muzzle might poke through a wall.
        const bool overhead = world.mission.type_of(index).movement == level::Movement::fly;
        if (const auto start =
                overhead ? enemy.at
                         : vision::vantage_point(world.geometry().open_above(), enemy.at)) {
            world.state.bullets.push_back(
                {.at = *start,
                 .velocity =
                     direction_of(enemy.facing) * world.mission.stats_of(index).bullet_speed,
                 .shooter = level::Target::enemy(index),
                 .damage = world.mission.stats_of(index).damage,
                 .metres_left = carry * cone_of(world.mission, world.state, index).range,
                 .overhead = overhead,
                 .origin = *start,
                 .storey = world.mission.storey_at(
                     enemy.knowledge.target == none ? enemy.at : enemy.knowledge.target_at)});
            world.report(ShotFired{level::Target::enemy(index), enemy.at, enemy.facing});
            make_danger_noise(world, index, world.mission.stats_of(index).gun_noise,
                              NoiseMade::Cause::gunfire);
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
        } else if (bullet.is_harpoon) {
            // It falls a little short, so that it is not inside what it struck.
            const Vec2 at = bullet.at + limited(bullet.origin - bullet.at, harpoon_rebound);
            world.state.gadgets.push_back(
                {Gadget::Kind::harpoon, bullet.shooter.index, at, bullet.origin});
        }
    }
    world.state.bullets = std::move(flying);
}

}  // namespace nightjar::sim
