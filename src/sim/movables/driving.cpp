#include "sim/movables/driving.hpp"

#include "core/ticks.hpp"
#include "sim/invariants.hpp"
#include "sim/movables/drive_plans.hpp"

namespace nightjar::sim {
namespace {

/// The share of its speed at which a vehicle reverses, and of its brakes that a driver counts on.
constexpr float reversing_share = 0.55F;
constexpr float braking_share = 0.75F;
/// In metres a second: a vehicle closes the last gap at the first, is held up below the second, and
/// takes a tight place at the third.
constexpr float creeping_speed = 0.35F;
constexpr float stalled_speed = 0.15F;
constexpr float squeezing_speed = 2.2F;
constexpr int ticks_before_shunting = 2 * ticks_per_second / 5;
constexpr int ticks_of_waiting_in_traffic = 3 * ticks_per_second / 2;
constexpr int ticks_of_a_shunt = ticks_per_second;
constexpr int ticks_of_retracing = 2 * ticks_per_second;
constexpr int ticks_for_an_arc = 3 * ticks_per_second;
constexpr int most_setbacks = 4;
/// A plan is a setback unless it leaves this many metres fewer to go than any before it.
constexpr float metres_of_headway = 1.5F;
/// Over about this many turning radii, a driver makes good an error in following the route.
constexpr float correcting_distance = 0.55F;
/// A vehicle that is further off its route than this plans again.
constexpr float most_metres_astray = 1;
constexpr float most_degrees_astray = 35;
/// A direction this many degrees off the nose needs full lock. Beyond the second the vehicle
/// reverses, until it is within the third.
constexpr float degrees_for_full_lock = 30;
constexpr float degrees_to_reverse = 140;
constexpr float degrees_to_go_forwards = 100;

float stopping_speed(const MovableSetup& setup, float metres, float final_speed) {
    return std::sqrt(final_speed * final_speed + 2 * braking_share * setup.braking() * metres);
}

/// Where the vehicle's axle is, as seen from the axle at the end of a step.
Vec2 offset_from(const nav::Chassis& chassis, const nav::DriveStep& step, Pose pose) {
    return Frame(chassis.axle_of(step.pose)).to_local(chassis.axle_of(pose).at);
}

/// The fastest that the vehicle may go now, for the bends, changes of gear and the end ahead.
float speed_limit(const MovableSetup& setup, const Movable& body, float speed) {
    const std::vector<nav::DriveStep>& route = body.driving.route;
    float metres = 0;
    Vec2 from = body.pose.at;
    for (const nav::DriveStep& step : route) {
        if (step.is_reversing != route.front().is_reversing ||
            stopping_speed(setup, metres, 0) > speed) {
            break;
        }
        const float there =
            std::min(cornering_speed(setup, step.wheel), step.is_tight ? squeezing_speed : speed);
        speed = std::min(speed, stopping_speed(setup, metres, there));
        metres += distance(std::exchange(from, step.pose.at), step.pose.at);
    }
    return std::min(speed, stopping_speed(setup, metres, creeping_speed));
}

bool is_traffic_ahead(const World& world, int movable) {
    constexpr float spare_metres = 0.6F;
    const MovableSetup& setup = world.mission.movables[movable];
    const Movable& body = world.state.movables[movable];
    const float metres = length_squared(body.velocity) / (2 * setup.braking()) + spare_metres;
    const std::vector<PlacedHull> traffic =
        traffic_near(world.mission, world.state, movable, metres, Traffic::all);
    if (traffic.empty()) {
        return false;
    }
    const nav::DriveStep& step = body.driving.route.front();
    const PlacedHull now(setup.hull(), body.pose);
    const float metres_left = length_of(path_of(body.pose.at, body.driving.route));
    // The wheel may be about to straighten, so a turn is looked into only as far as it is planned.
    const float ahead =
        std::min({metres, metres_left,
                  std::max(distance(body.pose.at, step.pose.at), metres - spare_metres)});
    const PlacedHull soon(setup.hull(),
                          setup.chassis.rolled(body.pose, step.way() * ahead, step.wheel));
    return std::ranges::any_of(traffic, [&](const PlacedHull& other) {
        return soon.gap_to(other) < std::min(now.gap_to(other), 0.0F);
    });
}

/// Returns false if it is time to give up.
bool plan_again(const World& world, int movable, bool hurries) {
    Driving& driving = world.state.movables[movable].driving;
    if (++driving.setbacks > most_setbacks) {
        driving.route.clear();
        return false;
    }
    DrivePlan plan = plan_drive(world.mission, world.state, movable, driving.goal, hurries);
    if (plan.metres < driving.least_left - metres_of_headway) {
        driving.least_left = plan.metres;
        driving.setbacks = 0;
    }
    driving.route = std::move(plan.drive.steps);
    driving.is_complete = plan.drive.is_complete;
    driving.planned = driving.advanced = world.state.tick;
    driving.blocked_ticks = 0;
    if (plan.retraces) {
        driving.retrace_ticks = ticks_of_retracing;
    }
    return !driving.route.empty() || driving.retrace_ticks > 0;
}

/// Counts the ticks for which a vehicle has failed to move, and then starts it backing off.
void shunt_if_blocked(Movable& body, float wanted_speed) {
    Driving& driving = body.driving;
    driving.blocked_ticks = std::abs(body.speed()) < stalled_speed ? driving.blocked_ticks + 1 : 0;
    if (driving.blocked_ticks > ticks_before_shunting) {
        driving.blocked_ticks = 0;
        driving.shunt_ticks = ticks_of_a_shunt;
        driving.shunt_speed = -reversing_share * wanted_speed;
    }
}

/// Backs off for one more tick. A vehicle that cannot even do that turns to its trail.
Controls back_off(Movable& body) {
    Driving& driving = body.driving;
    if (driving.retrace_ticks > 0) {
        --driving.retrace_ticks;
        return {.retraces = true};
    }
    if (--driving.shunt_ticks == ticks_of_a_shunt - ticks_before_shunting &&
        std::abs(body.speed()) < stalled_speed) {
        driving.shunt_ticks = 0;
        driving.retrace_ticks = ticks_of_retracing;
    }
    return {driving.shunt_speed, 0};
}

/// The steering that brings the vehicle back to its arc, or nothing if it is too far astray.
std::optional<float> wheel_for_route(const nav::Chassis& chassis, const Movable& body) {
    const nav::DriveStep& step = body.driving.route.front();
    const Vec2 offset = offset_from(chassis, step, body.pose);
    const float curvature = step.wheel / chassis.turning_radius;
    const float aside = offset.x - curvature * offset.y * offset.y / 2;
    const float askew =
        turn_between(step.pose.facing + to_degrees(curvature * offset.y), body.pose.facing);
    if (std::abs(aside) > most_metres_astray || std::abs(askew) > most_degrees_astray) {
        return std::nullopt;
    }
    // Critically damped, so that the vehicle does not weave.
    const float scale = std::max(correcting_distance * chassis.turning_radius, 1.2F);
    const float correction = aside / (scale * scale) + 2 * step.way() * to_radians(askew) / scale;
    return std::clamp(step.wheel - chassis.turning_radius * correction, -1.0F, 1.0F);
}

/// Nothing if the vehicle must plan again.
std::optional<Controls> controls_for_route(const World& world, int movable, float speed) {
    const MovableSetup& setup = world.mission.movables[movable];
    Movable& body = world.state.movables[movable];
    const std::optional<float> wheel =
        body.driving.route.empty() ? std::nullopt : wheel_for_route(setup.chassis, body);
    // Two vehicles that jostle are never still, and yet get nowhere.
    const int patience = ticks_for_an_arc + to_ticks(2 / std::max(speed, stalled_speed));
    if (!wheel || world.state.tick - body.driving.advanced > patience) {
        return std::nullopt;
    }
    if (is_traffic_ahead(world, movable)) {
        return ++body.driving.blocked_ticks > ticks_of_waiting_in_traffic
                   ? std::nullopt
                   : std::optional(Controls{0, *wheel});
    }
    const nav::DriveStep& step = body.driving.route.front();
    const float limit =
        speed_limit(setup, body, step.is_reversing ? reversing_share * speed : speed);
    if (limit > 2 * stalled_speed) {
        shunt_if_blocked(body, step.way() * speed);
    }
    return Controls{step.way() * limit, *wheel};
}

}  // namespace

void start_drive(const World& world, int movable, Vec2 goal, bool hurries) {
    Driving& driving = world.state.movables[movable].driving;
    driving = {.goal = goal,
               .route = {},
               .wheel = driving.wheel,
               .least_left = largest_coordinate,
               .setbacks = -1};
    plan_again(world, movable, hurries);
}

std::optional<Controls> follow_route(const World& world, int movable, float speed, bool hurries) {
    const nav::Chassis& chassis = world.mission.movables[movable].chassis;
    Movable& body = world.state.movables[movable];
    Driving& driving = body.driving;
    if (driving.is_backing_off()) {
        const Controls controls = back_off(body);
        return driving.is_backing_off() || plan_again(world, movable, hurries)
                   ? std::optional(controls)
                   : std::nullopt;
    }
    if (driving.route.empty()) {
        return std::nullopt;
    }
    std::vector<nav::DriveStep>& route = driving.route;
    while (!route.empty() &&
           offset_from(chassis, route.front(), body.pose).y * route.front().way() >= 0) {
        route.erase(route.begin());
        driving.advanced = world.state.tick;
    }
    if (route.empty() && driving.is_complete) {
        return std::nullopt;
    }
    if (const std::optional<Controls> controls = controls_for_route(world, movable, speed)) {
        return controls;
    }
    return plan_again(world, movable, hurries)
               ? std::optional(Controls{body.speed(), driving.wheel})
               : std::nullopt;
}

Controls head_towards(const MovableSetup& setup, Movable& body, Vec2 direction, float speed) {
    Driving& driving = body.driving;
    float error = turn_between(body.pose.facing, heading_of(direction));
    // Once reversing, a vehicle keeps to that through a bend, as it would going forwards.
    const bool is_backing =
        body.speed() < -creeping_speed && driving.shunt_ticks == 0 && driving.reverses;
    driving.reverses = std::abs(error) > (is_backing ? degrees_to_go_forwards : degrees_to_reverse);
    if (driving.reverses) {
        error = turn_between(body.pose.facing + half_turn, heading_of(direction));
        speed *= -reversing_share;
    }
    const float turn = std::clamp(error / degrees_for_full_lock, -1.0F, 1.0F);
    if (driving.is_backing_off()) {
        const Controls backing = back_off(body);
        if (backing.retraces) {
            return backing;
        }
        speed = backing.speed;
    } else if (std::abs(error) > degrees_for_full_lock / 2) {
        shunt_if_blocked(body, speed);
    }
    // Going backwards, the opposite lock swings the vehicle the same way.
    const float rolling = std::abs(body.speed()) > stalled_speed ? body.speed() : speed;
    const float limit = cornering_speed(setup, turn);
    return {std::clamp(speed, -limit, limit), rolling < 0 ? -turn : turn};
}

}  // namespace nightjar::sim
