#include "sim/site/arrivals.hpp"

#include "core/ticks.hpp"
#include "sim/enemies.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movement.hpp"
#include "sim/site/obstacles.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

constexpr int ticks_of_waiting = ticks_per_second;
/// The metres that must be free all round a car or a turret as it arrives.
constexpr float room_round_a_machine = 0.3F;

/// Someone who has stopped by the door, such as a sentry, may never move, and is squeezed past.
bool is_clearing_the_door(const Enemy& enemy, Vec2 door) {
    return enemy.is_active() && distance(enemy.at, door) < room_at_the_door &&
           enemy.journey.resting_ticks < ticks_of_waiting;
}

/// A machine cannot squeeze past anyone.
bool is_ground_clear(const World& world, int enemy) {
    const level::EnemyType& type = world.mission.type_of(enemy);
    const Enemy& self = world.state.enemies[enemy];
    const PlacedHull hull(type.hull().value_or(round_hull(type.stats.body_radius)),
                          {self.at, self.facing});
    for (int index = 0; index < count_of(world.state.movables); ++index) {
        if (world.state.movables[index].is_solid() &&
            hull.gap_to(hull_now(world.mission, world.state, index)) < room_round_a_machine) {
            return false;
        }
    }
    return std::ranges::none_of(
        bodies_of(world.mission, world.state), [&](const physics::Body& body) {
            return body.kind != physics::Body::Kind::absent &&
                   hull.gap_to(body.at) < body.radius + room_round_a_machine;
        });
}

bool can_arrive(const World& world, int enemy) {
    // A follower that came first would be in front of its leader.
    if (const int leader = world.mission.level.enemies[enemy].leader;
        leader != none && world.state.enemies[leader].is_summoned) {
        return false;
    }
    const level::Movement movement = world.mission.type_of(enemy).movement;
    return movement == level::Movement::fly ||
           (movement == level::Movement::walk ? is_door_clear(world, enemy)
                                              : is_ground_clear(world, enemy));
}

void arrive(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    enemy.is_summoned = false;
    enemy.first_tick = world.state.tick + 1;
    const bool has_power = is_powered(world.state, world.mission.level.enemies[index].circuit);
    set_duty(world, index, has_power ? Duty::active : Duty::unpowered);
    if (const int movable = world.mission.movable_of(level::Target::enemy(index));
        movable != none) {
        world.state.movables[movable].wake();
    }
    update_obstacles(world);
}

}  // namespace

bool is_door_clear(const World& world, int enemy) {
    const Vec2 door = world.state.enemies[enemy].at;
    const float radius = world.mission.stats_of(enemy).body_radius;
    // A crate or a lorry against the door keeps him in.
    return movable_at(world.mission, world.state, door, radius) == none &&
           std::ranges::none_of(world.state.enemies, [door](const Enemy& other) {
               return is_clearing_the_door(other, door);
           });
}

void summon(const World& world, int enemy) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& one = world.state.enemies[index];
        if (index == enemy || world.mission.level.enemies[index].leader == enemy) {
            one.is_summoned = one.duty == Duty::absent;
        }
    }
}

void bring_in_summoned(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        if (world.state.enemies[index].is_summoned && can_arrive(world, index)) {
            arrive(world, index);
        }
    }
}

}  // namespace nightjar::sim
