#include "sim/travel/travel.hpp"

#include "core/ticks.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/movement.hpp"
#include "sim/paths.hpp"
#include "sim/travel/avoidance.hpp"
#include "sim/travel/cars.hpp"
#include "sim/travel/climbing.hpp"
#include "sim/travel/gaits.hpp"

namespace nightjar::sim {
namespace {

/// Crowds push an enemy off its path, so it plans again now and then.
constexpr int ticks_between_plans = 40;
/// A goal that has moved fewer metres than this, as a fleeing target does, waits for the next plan.
constexpr float goal_drift = 0.75F;

float arrival_distance(const level::EnemyType& type) {
    return type.movement == level::Movement::drive ? 0.8F * type.stats.body_radius : 0.12F;
}

/// Plans only the next few corners again. A whole new path might take another door, and players
/// rely on a patrol going the same way every time.
void rejoin_path(const World& world, int index) {
    constexpr float metres_replanned = 4;
    Enemy& enemy = world.state.enemies[index];
    nav::Path rest = enemy.journey.path;
    const Vec2 join = nav::advance_along(rest, enemy.at, metres_replanned);
    enemy.journey.path = enemy_path(world.mission, world.state.removed_obstacles, index, enemy.at,
                                    rest.empty() ? join : rest.front());
    enemy.journey.path.insert(enemy.journey.path.end(), rest.begin() + (rest.empty() ? 0 : 1),
                              rest.end());
}

void update_journey(const World& world, int index, const physics::BodyIndex& bodies) {
    Enemy& enemy = world.state.enemies[index];
    Journey& journey = enemy.journey;
    const level::EnemyType& type = world.mission.type_of(index);
    const bool is_due = (world.state.tick + index) % ticks_between_plans == 0 && !journey.arrived;
    const float drift = distance(journey.goal, enemy.intent.goal);
    if (journey.path.empty() || drift > (journey.arrived || is_due ? 0 : goal_drift)) {
        journey.goal = enemy.intent.goal;
        journey.path =
            enemy_path(world.mission, world.state.removed_obstacles, index, enemy.at, journey.goal);
    } else if (is_due) {
        rejoin_path(world, index);
    }

    enemy_climbs_if_at_link(world, index);
    if (enemy.climb.is_under_way()) {
        journey.arrived = false;
        return;
    }
    const float near = arrival_distance(type);
    while (journey.path.size() > 1 && distance(enemy.at, journey.path.front()) < 1.4F * near) {
        journey.path.erase(journey.path.begin());
    }
    // Hysteresis: leaving takes more than arriving, so a nudge does not set the enemy off again.
    const float enough = near + (journey.arrived ? 0.35F : 0);
    const int self = count_of(world.state.operatives) + index;
    const Vec2 end = journey.path.back();
    // Metres that two cars could take up at the goal. From further off, skip the crowd query.
    constexpr float most_room_taken = 8;
    journey.arrived =
        distance(enemy.at, end) < enough + most_room_taken &&
        distance(enemy.at, end) < enough + room_taken_at(end, bodies, self) &&
        (journey.path.size() == 1 || !world.geometry().floor().first_exit({enemy.at, end}));
}

/// The point on the path that is `reach` metres ahead, or its end.
Vec2 point_ahead(const Enemy& enemy, float reach) {
    nav::Path path = enemy.journey.path;
    return nav::advance_along(path, enemy.at, reach);
}

Course course_of(const World& world, int index, const physics::BodyIndex& bodies) {
    const Enemy& enemy = world.state.enemies[index];
    const level::EnemyType& type = world.mission.type_of(index);
    const nav::Path& path = enemy.journey.path;
    const bool drives = type.movement == level::Movement::drive;
    const Vec2 aim = drives ? point_ahead(enemy, 1.8F * type.stats.body_radius) : path.front();
    const Vec2 onward = normalised(aim - enemy.at);
    Course course{onward, enemy.intent.speed, distance(enemy.at, path.back()), onward};
    if (type.movement != level::Movement::fly) {
        course = avoid_bodies(course, bodies, count_of(world.state.operatives) + index,
                              world.geometry().floor());
    }
    return course;
}

void climb_on(Enemy& enemy, const level::EnemyStats& stats) {
    enemy.motion.velocity = advance_climb(enemy.climb, enemy.at);
    enemy.facing = turn_towards(enemy.facing, heading_of(enemy.motion.velocity, enemy.facing),
                                stats.turn_rate / ticks_per_second);
    enemy.journey.resting_ticks = 0;
}

void steer(const World& world, int index, const physics::BodyIndex& bodies) {
    Enemy& enemy = world.state.enemies[index];
    const level::EnemyType& type = world.mission.type_of(index);
    if (type.movement == level::Movement::fixed) {
        enemy.journey.goal = enemy.intent.goal;
        enemy.journey.arrived = enemy.intent.speed > 0;
    } else if (enemy.intent.speed > 0 && !enemy.climb.is_under_way()) {
        update_journey(world, index, bodies);
    }
    if (enemy.climb.is_under_way()) {
        climb_on(enemy, type.stats);
        return;
    }

    Course course;
    if (enemy.is_travelling()) {
        course = course_of(world, index, bodies);
        enemy.journey.resting_ticks = 0;
        enemy.journey.resting_heading = enemy.facing;
    } else {
        ++enemy.journey.resting_ticks;
        const bool aims = enemy.intent.lock && type.stats.aim_rate > 0;
        const float most = (aims ? type.stats.aim_rate : type.stats.turn_rate) / ticks_per_second;
        enemy.facing = wrap_heading(enemy.facing + std::clamp(enemy.intent.turn, -most, most));
    }

    switch (type.movement) {
        case level::Movement::walk:
            walk(enemy, type.stats, course);
            break;
        case level::Movement::drive:
            drive(enemy, type.stats, course, world.geometry().floor());
            break;
        case level::Movement::fly:
            hover(enemy, type.stats, course, push_from_flyers(world.mission, world.state, index));
            break;
        case level::Movement::fixed:
            break;
    }
}

}  // namespace

void steer_enemies(const World& world) {
    // Everyone steers by where the others were, so the order of the list gives nobody an edge.
    std::vector<physics::Body> discs = bodies_of(world.mission, world.state);
    add_loose_discs(world.mission, world.state, discs);
    const physics::BodyIndex bodies(std::move(discs));
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        if (world.state.enemies[index].is_active()) {
            world.mission.type_of(index).hull() ? drive_car(world, index)
                                                : steer(world, index, bodies);
        }
    }
}

}  // namespace nightjar::sim
