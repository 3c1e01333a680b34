#include "sim/movables/tyres.hpp"

#include "core/ticks.hpp"
#include "sim/movables/trail.hpp"

namespace nightjar::sim {
namespace {

/// Turns of the wheel from straight to full lock, in a second.
constexpr float steering_rate = 7;
/// The share of its grip that slows a drifting boat.
constexpr float drifting_drag = 0.5F;

void spin_towards(const MovableSetup& setup, Movable& body, float spin, float grip) {
    body.spin =
        approach(body.spin, spin, to_degrees(3 * grip / setup.hull().reach()) * seconds_per_tick);
}

}  // namespace

void apply_controls(const MovableSetup& setup, Movable& body, Controls controls) {
    if (controls.retraces) {
        retrace_trail(setup, body);
        return;
    }
    const Vec2 ahead = direction_of(body.pose.facing);
    const float axle = setup.chassis.axle;
    float speed = dot(body.velocity, ahead);
    const float slide = dot(body.velocity, right_of(ahead)) - to_radians(body.spin) * axle;

    const bool is_slowing = (controls.speed - speed) * speed < 0;
    speed = approach(speed, controls.speed,
                     (is_slowing ? setup.braking() : setup.acceleration) * seconds_per_tick);
    float& wheel = body.driving.wheel;
    wheel = approach(wheel, controls.wheel, steering_rate * seconds_per_tick);
    spin_towards(setup, body, to_degrees(speed * wheel / setup.chassis.turning_radius), setup.grip);
    body.velocity =
        ahead * speed + right_of(ahead) * (approach(slide, 0, setup.grip * seconds_per_tick) +
                                           to_radians(body.spin) * axle);
}

void apply_friction(const MovableSetup& setup, Movable& body) {
    if (setup.is_vehicle && setup.medium == Medium::land) {
        apply_controls(setup, body, {0, body.driving.wheel});
        return;
    }
    const float drag = setup.grip * (setup.is_vehicle ? drifting_drag : 1);
    body.velocity -= limited(body.velocity, drag * seconds_per_tick);
    spin_towards(setup, body, 0, drag);
}

float cornering_speed(const MovableSetup& setup, float wheel) {
    constexpr float share_of_grip = 0.6F;
    constexpr float all_but_straight = 0.01F;
    return std::sqrt(share_of_grip * setup.grip * setup.chassis.turning_radius /
                     std::max(std::abs(wheel), all_but_straight));
}

}  // namespace nightjar::sim
