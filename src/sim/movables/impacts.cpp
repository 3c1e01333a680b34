#include "sim/movables/impacts.hpp"

#include "core/ticks.hpp"
#include "sim/combat/damage.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/things.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// Metres a second: the slowest hit that kills, and the slightest that is heard.
constexpr float deadly_speed = 2;
constexpr float audible_impact = 2;
/// A runaway kills at a crawl, so that all the ground marked for it is deadly.
constexpr float deadly_roll = 0.3F;
/// A body of more kilograms than this crashes, where a lighter one only bumps.
constexpr float heavy_mass = 500;
/// Metres that a crash is heard for each metre a second lost, and that a breaking gate is.
constexpr float crash_loudness = 3;
constexpr float gate_loudness = 25;
constexpr float speed_kept_through_gate = 0.65F;
/// Newton-seconds that a blast gives to a body at its centre, and the fastest that it throws one.
constexpr float blast_impulse = 1200;
constexpr float fastest_throw = 9;

/// Who is to blame for what a body hits: its driver, or else the body itself.
level::Target culprit_of(const MovableSetup& setup, const Movable& body) {
    return body.crew.empty() ? setup.owner : level::Target::operative(body.driver());
}

}  // namespace

void ram_gates(const World& world, int movable) {
    const MovableSetup& setup = world.mission.movables[movable];
    Movable& body = world.state.movables[movable];
    if (!setup.is_lorry()) {
        return;
    }
    const PlacedHull next(
        setup.hull(), {body.pose.at + body.velocity * (2 * seconds_per_tick), body.pose.facing});
    for (const int door : world.mission.doors) {
        const level::ThingSetup& gate = world.mission.level.things[door];
        if (!can_be_rammed(world.mission, world.state, door) ||
            !overlap(next.bounds(), gate.body.bounds)) {
            continue;
        }
        if (std::abs(dot(body.velocity, across_of(gate.body))) >= gate.type.stats.ram_speed &&
            next.gap_to(edges_of(gate.body.outlines)) < 0) {
            const level::Target by = culprit_of(setup, body);
            destroy_thing(world, door, by);
            body.velocity = body.velocity * speed_kept_through_gate;
            world.report(SoundPlayed{setup.owner, "gate_smash", gate.at});
            world.report(Crashed{setup.owner, gate.at});
            make_noise(world, {by, gate.at, gate_loudness, NoiseMade::Cause::crash},
                       {.kind = body.crew.empty() ? Noise::Kind::sound : Noise::Kind::danger});
        }
    }
}

void run_down(const World& world, int movable, Vec2 velocity) {
    const MovableSetup& setup = world.mission.movables[movable];
    const Movable& body = world.state.movables[movable];
    const bool is_accident = body.metres_to_roll > 0;
    if (!setup.owner.is_thing() || setup.medium != Medium::land ||
        !(setup.is_vehicle || is_accident)) {
        return;
    }
    const PlacedHull hull = hull_now(world.mission, world.state, movable);
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if (enemy.is_present() && !world.mission.type_of(index).is_machine() &&
            !enemy.climb.is_under_way() &&
            hull.gap_to(enemy.at) < world.mission.stats_of(index).body_radius &&
            dot(velocity, normalised(enemy.at - hull.nearest_to(enemy.at))) >
                (is_accident ? deadly_roll : deadly_speed)) {
            world.report(SoundPlayed{setup.owner, "run_down", enemy.at});
            apply_damage(world, level::Target::enemy(index),
                         {culprit_of(setup, body), enemy.health, heading_of(velocity),
                          is_accident ? Attack::Kind::accident : Attack::Kind::crush});
        }
    }
}

void report_crash(const World& world, int movable, Vec2 change) {
    const MovableSetup& setup = world.mission.movables[movable];
    const Movable& body = world.state.movables[movable];
    if (length(change) < audible_impact) {
        return;
    }
    const Vec2 at =
        hull_now(world.mission, world.state, movable)
            .nearest_to(body.pose.at - normalised(change) * setup.hull().reach(), -0.1F);
    const bool is_heavy = setup.mass > heavy_mass;
    world.report(SoundPlayed{setup.owner, is_heavy ? "crash" : "bump", at});
    world.report(Crashed{setup.owner, at});
    if (is_heavy && setup.owner.is_thing()) {
        make_noise(world, {culprit_of(setup, body), at, crash_loudness * length(change),
                           NoiseMade::Cause::crash});
    }
}

void throw_movables(const World& world, Vec2 at, float radius) {
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        const MovableSetup& setup = world.mission.movables[index];
        Movable& body = world.state.movables[index];
        const Vec2 side =
            hull_now(world.mission, world.state, index).nearest_to(at, level::standoff);
        const float share = 1 - distance(at, side) / (2 * radius);
        // A boat that was thrown out of reach could strand the squad.
        if (!body.is_solid() || share <= 0 || setup.medium == Medium::water ||
            world.mission.storey_at(at) != world.mission.storey_at(body.pose.at) ||
            !is_in_sight(world.geometry(), exposed_place(world.mission, world.state, at, side),
                         side, Subject::air)) {
            continue;
        }
        // The push is on the nearest side, so a box that is caught on a corner spins.
        const Vec2 kick = normalised(body.pose.at - at) *
                          std::min(blast_impulse / setup.mass, fastest_throw / share) * share;
        body.velocity += kick;
        body.spin +=
            to_degrees(cross(side - body.pose.at, kick) / length_squared(setup.hull().half_size));
        body.wake();
    }
}

}  // namespace nightjar::sim
