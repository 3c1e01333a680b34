#include "sim/travel/gaits.hpp"

#include "core/ticks.hpp"

namespace nightjar::sim {
namespace {

// Accelerations are in metres a second squared.
constexpr float walking_acceleration = 14;
constexpr float flying_acceleration = 9;
constexpr float driving_acceleration = 4;
constexpr float braking = 9;

constexpr float reversing_speed = 1.8F;
/// A car this many degrees off course is at full lock.
constexpr float full_lock_error = 25;
constexpr float wheel_turns_per_second = 4;
/// The share of its speed that a car keeps at full lock.
constexpr float cornering_share = 0.5F;
constexpr int least_ticks_in_gear = ticks_per_second / 2;
constexpr int most_ticks_reversing = 3 * ticks_per_second;

float error_of(const Enemy& enemy, const Course& course) {
    return turn_between(enemy.facing, heading_of(course.direction, enemy.facing));
}

/// An enemy looks along its path, and only a little into a sidestep, so that a crowd cannot shake
/// its cone.
void face_course(Enemy& enemy, const level::EnemyStats& stats, const Course& course) {
    constexpr float share_per_tick = 0.12F;
    constexpr float lean_per_speed = 0.3F;
    const float sidestep = cross(course.onward, enemy.motion.velocity);
    const Vec2 gaze = course.onward + right_of(course.onward) * (lean_per_speed * sidestep);
    const float error = turn_between(enemy.facing, heading_of(gaze, enemy.facing));
    enemy.facing = turn_towards(enemy.facing, enemy.facing + error * share_per_tick,
                                stats.turn_rate / ticks_per_second);
}

/// The course's speed, capped so that the enemy can still stop at the end of its path.
float arriving_speed(const Course& course, float acceleration) {
    return std::min(course.speed, std::sqrt(acceleration * course.metres_left));
}

void accelerate(Enemy& enemy, Vec2 wanted, float acceleration) {
    enemy.motion.velocity +=
        limited(wanted - enemy.motion.velocity, acceleration * seconds_per_tick);
}

/// Whether rolling on, forwards (1) or backwards (-1), would run a car into a wall.
bool would_hit_wall(const Enemy& car, const level::EnemyStats& stats, float way,
                    const Region& floor) {
    const Vec2 travel = direction_of(car.facing) * way;
    const Vec2 probe = car.at + travel * 0.45F;
    const std::optional<Segment> wall = floor.nearest_edge(probe, stats.body_radius);
    // A wall that the car would only brush does not count.
    return wall && dot(normalised(nearest_point(*wall, probe) - probe), travel) > 0.35F;
}

void choose_gear(Enemy& car, const level::EnemyStats& stats, const Course& course,
                 const Region& floor) {
    Motion& motion = car.motion;
    const float error = std::abs(error_of(car, course));
    bool reverse = false;
    if (motion.reversing) {
        reverse = error > full_lock_error && motion.ticks_in_gear < most_ticks_reversing &&
                  !would_hit_wall(car, stats, -1, floor);
    } else {
        // A goal inside the turning circle can be orbited for ever, but never reached.
        const float nearest_reachable = 2 * stats.turning_radius * sine(to_radians(error));
        reverse = error > full_lock_error && (course.metres_left < 0.8F * nearest_reachable ||
                                              would_hit_wall(car, stats, 1, floor));
    }
    if (++motion.ticks_in_gear > least_ticks_in_gear && reverse != motion.reversing) {
        motion.reversing = reverse;
        motion.ticks_in_gear = 0;
    }
}

}  // namespace

void walk(Enemy& enemy, const level::EnemyStats& stats, const Course& course) {
    face_course(enemy, stats, course);
    // A walker turns before setting off, so that it looks where it is going.
    const float readiness = std::max(dot(direction_of(enemy.facing), course.onward), 0.0F);
    const float speed = arriving_speed(course, walking_acceleration) * readiness;
    accelerate(enemy, course.direction * speed, walking_acceleration);
}

void hover(Enemy& enemy, const level::EnemyStats& stats, const Course& course, Vec2 push) {
    face_course(enemy, stats, course);
    accelerate(enemy, course.direction * arriving_speed(course, flying_acceleration) + push,
               flying_acceleration);
}

void drive(Enemy& enemy, const level::EnemyStats& stats, const Course& course,
           const Region& floor) {
    Motion& motion = enemy.motion;
    float steering = std::clamp(error_of(enemy, course) / full_lock_error, -1.0F, 1.0F);
    float wanted = course.speed * std::lerp(1.0F, cornering_share, std::abs(steering));
    if (course.speed > 0) {
        choose_gear(enemy, stats, course, floor);
        wanted = motion.reversing ? -std::min(course.speed, reversing_speed) : wanted;
    }
    // Going backwards, the opposite lock swings the nose the same way.
    steering *= motion.speed < 0 ? -1.0F : 1.0F;
    motion.wheel = approach(motion.wheel, steering, wheel_turns_per_second * seconds_per_tick);

    const bool is_slowing = (wanted - motion.speed) * motion.speed < 0;
    motion.speed = approach(motion.speed, wanted,
                            (is_slowing ? braking : driving_acceleration) * seconds_per_tick);
    const float radians = motion.speed * motion.wheel / stats.turning_radius * seconds_per_tick;
    enemy.facing = wrap_heading(enemy.facing + to_degrees(radians));
    motion.velocity = direction_of(enemy.facing) * motion.speed;
}

}  // namespace nightjar::sim
