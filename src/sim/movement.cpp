#include "sim/movement.hpp"

#include "core/ticks.hpp"
#include "sim/movables/motion.hpp"
#include "sim/senses/clues.hpp"
#include "sim/senses/noise.hpp"
#include "sim/senses/scent.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::sim {
namespace {

/// So much denser than an operative that nobody can push a guard off his post.
constexpr float enemy_density = 30;
/// An enemy is in a jam once it has tried to go this many of its own radii without making headway.
constexpr float radii_of_patience = 12;
constexpr float radii_of_headway = 3.5F;

float step_length(const Operative& operative) {
    if (operative.crawling) {
        return 0.55F;
    }
    return operative.running ? 1.3F : 0.95F;
}

physics::Body::Kind body_kind(const Operative& operative) {
    if (!operative.alive() || operative.hideout != none || operative.climb.is_under_way() ||
        operative.is_aboard()) {
        return physics::Body::Kind::absent;
    }
    if (operative.captive) {
        return physics::Body::Kind::fixed;
    }
    return operative.slipping_ticks > 0 ? physics::Body::Kind::slipping : physics::Body::Kind::free;
}

physics::Body::Kind body_kind(const Enemy& enemy, const level::EnemyType& type) {
    const level::Movement movement = type.movement;
    if (!enemy.is_present() || type.hull() || movement == level::Movement::fly ||
        enemy.climb.is_under_way()) {
        return physics::Body::Kind::absent;
    }
    if (movement == level::Movement::fixed) {
        return physics::Body::Kind::fixed;
    }
    // Someone in a trap cannot make way, so his comrades slip past him.
    return enemy.motion.squeezing_ticks > 0 || enemy.restraint != Restraint::free
               ? physics::Body::Kind::squeezing
               : physics::Body::Kind::crowd;
}

void move_operative(const World& world, int index, const physics::Body& body) {
    Operative& operative = world.state.operatives[index];
    const float steps_before = std::floor(operative.steps);
    operative.steps += distance(operative.at, body.at) / step_length(operative);
    operative.at = body.at;
    operative.velocity = body.velocity;
    if (std::floor(operative.steps) > steps_before && !operative.climb.is_under_way()) {
        const float radius =
            step_noise(world.mission, world.state, index, operative.at, operative.running);
        make_noise(world,
                   {level::Target::operative(index), operative.at, radius,
                    operative.running ? NoiseMade::Cause::running : NoiseMade::Cause::walking});
        leave_footprint(world, index);
    }
    leave_scent(world, index);
}

void move_enemy(Enemy& enemy, const physics::Body& body) {
    Motion& motion = enemy.motion;
    motion.squeezing_ticks = std::max(motion.squeezing_ticks - 1, 0);
    motion.metres_tried += enemy.is_travelling() ? enemy.intent.speed * seconds_per_tick : 0;
    if (distance(body.at, motion.milestone) > radii_of_headway * body.radius) {
        motion.milestone = body.at;
        motion.metres_tried = 0;
    } else if (motion.metres_tried > radii_of_patience * body.radius) {
        motion.squeezing_ticks = ticks_per_second;
    }
    motion.metres_moved += distance(enemy.at, body.at);
    enemy.at = body.at;
}

}  // namespace

std::vector<physics::Body> squad_bodies(const State& state) {
    std::vector<physics::Body> bodies;
    bodies.reserve(state.operatives.size());
    for (const Operative& operative : state.operatives) {
        bodies.push_back(
            {operative.at, operative.velocity, level::operative_radius, body_kind(operative)});
    }
    return bodies;
}

std::vector<physics::Body> bodies_of(const Mission& mission, const State& state) {
    std::vector<physics::Body> bodies = squad_bodies(state);
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        bodies.push_back({enemy.at, enemy.motion.velocity, mission.stats_of(index).body_radius,
                          body_kind(enemy, mission.type_of(index)), enemy_density});
    }
    return bodies;
}

void move_bodies(const World& world) {
    State& state = world.state;
    std::vector<physics::Body> bodies = bodies_of(world.mission, state);
    const WorldGeometry geometry = world.geometry();
    for (int index = 0; index < count_of(state.operatives); ++index) {
        if (const Medium medium = medium_of(world.mission, state, index); medium != Medium::land) {
            bodies[index].own_floor = &geometry.floor(medium);
        }
    }
    physics::step_bodies(geometry.floor(), bodies, loose_bodies(world.mission, state));

    const int operatives = count_of(state.operatives);
    for (int index = 0; index < count_of(state.enemies); ++index) {
        physics::Body& body = bodies[operatives + index];
        // No wall holds a flyer and other flyers can push it, so clamp it to the map.
        body.at = nearest_point(world.mission.level.terrain.bounds(), body.at);
        if (!world.mission.type_of(index).hull()) {
            move_enemy(state.enemies[index], body);
        }
    }
    for (int index = 0; index < operatives; ++index) {
        if (!state.operatives[index].is_aboard()) {
            move_operative(world, index, bodies[index]);
        }
    }
    settle_movables(world);
    for (const Operative& operative : state.operatives) {
        if (operative.carrying != none) {
            state.enemies[operative.carrying].at = operative.at;
        }
    }
}

}  // namespace nightjar::sim
