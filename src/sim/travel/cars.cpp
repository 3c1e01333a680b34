#include "sim/travel/cars.hpp"

#include "core/ticks.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/movables/driving.hpp"

namespace nightjar::sim {
namespace {

/// A goal that keeps moving, as a target does, is planned for no more often than this.
constexpr int ticks_between_car_plans = ticks_per_second / 3;
/// A goal that has moved less than the first many metres can wait. More than the second is another.
constexpr float least_goal_drift = 0.75F;
constexpr float most_goal_drift = 4;
/// A car has arrived this many metres early, so that it rolls through the corners of its route.
constexpr float rolling_arrival = 1;

bool needs_a_plan(const State& state, const Enemy& car, const Driving& driving) {
    const float drift = distance(car.journey.goal, car.intent.goal);
    // A car that is getting out of a corner finishes that first.
    if (driving.is_backing_off() && !car.journey.path.empty() && !car.journey.arrived) {
        return false;
    }
    return car.journey.path.empty() || drift > most_goal_drift ||
           (drift > (car.journey.arrived ? 0 : least_goal_drift) &&
            state.tick - driving.planned >= ticks_between_car_plans);
}

std::optional<Controls> pursue_goal(const World& world, int enemy, int movable) {
    Enemy& car = world.state.enemies[enemy];
    Journey& journey = car.journey;
    const Driving& driving = world.state.movables[movable].driving;
    if (needs_a_plan(world.state, car, driving)) {
        journey.goal = car.intent.goal;
        journey.arrived = false;
        start_drive(world, movable, journey.goal, false);
    }
    if (journey.arrived) {
        return std::nullopt;
    }
    const std::optional<Controls> controls = follow_route(world, movable, car.intent.speed, false);
    journey.path = path_of(car.at, driving.route);
    journey.arrived = !controls || (driving.is_complete && !driving.is_backing_off() &&
                                    length_of(journey.path) < rolling_arrival);
    return controls;
}

/// On the move the gun points ahead, unless it is following a target.
void turn_gun(Enemy& car, const level::EnemyStats& stats, const Movable& body) {
    const float most = (car.intent.lock && stats.aim_rate > 0 ? stats.aim_rate : stats.turn_rate) /
                       ticks_per_second;
    car.facing =
        car.is_travelling() && !car.intent.lock
            ? turn_towards(car.facing + body.spin * seconds_per_tick, body.pose.facing, most)
            : wrap_heading(car.facing + std::clamp(car.intent.turn, -most, most));
}

}  // namespace

void drive_car(const World& world, int enemy) {
    Enemy& car = world.state.enemies[enemy];
    const int movable = world.mission.movable_of(level::Target::enemy(enemy));
    Movable& body = world.state.movables[movable];
    const std::optional<Controls> controls =
        car.intent.speed > 0 ? pursue_goal(world, enemy, movable) : std::nullopt;
    apply_controls(world.mission.movables[movable], body,
                   controls.value_or(Controls{0, body.driving.wheel}));
    turn_gun(car, world.mission.stats_of(enemy), body);
    car.journey.resting_ticks = car.is_travelling() ? 0 : car.journey.resting_ticks + 1;
    car.journey.resting_heading = car.is_travelling() ? car.facing : car.journey.resting_heading;
}

}  // namespace nightjar::sim
