#include "flock/flight.hpp"

#include <algorithm>

#include "core/ticks.hpp"

namespace nightjar::flock {
namespace {

constexpr float seconds_to_bank = 0.15F;
constexpr float seconds_to_change_effort = 0.4F;
/// The acceleration, in metres a second squared, that takes full effort.
constexpr float hardest_acceleration = 4;
/// The fraction of the full wing-beat rate that is used at zero effort.
constexpr float slowest_beat = 0.6F;
/// The effort of staying up, and how much more each metre a second of climb takes.
constexpr float level_effort = 0.2F;
constexpr float effort_per_climb = 0.4F;
// In metres a second.
constexpr float fastest_climb = 3;
constexpr float fastest_descent = 3.5F;
constexpr float touchdown_descent = 0.8F;
constexpr float walking_speed = 0.6F;

float smoothed(float value, float wanted, float seconds) {
    return value + (wanted - value) * (seconds_per_tick / seconds);
}

void beat_wings(Bird& bird, const level::BirdStats& stats, float acceleration) {
    const float effort = std::clamp(
        level_effort + acceleration / hardest_acceleration / 2 + effort_per_climb * bird.climb,
        0.0F, 1.0F);
    bird.effort = smoothed(bird.effort, effort, seconds_to_change_effort);
    constexpr float climbing_beat_factor = 1.4F;
    const float beats = stats.wing_beats * std::lerp(slowest_beat, 1.0F, bird.effort) *
                        (wings_of(bird) == Wings::climbing ? climbing_beat_factor : 1);
    bird.wing_phase += beats * seconds_per_tick;
    bird.wing_phase -= std::floor(bird.wing_phase);
}

void change_height(Bird& bird, float wanted_height) {
    constexpr float closing_rate = 3;
    float wanted =
        std::clamp((wanted_height - bird.height) * closing_rate, -fastest_descent, fastest_climb);
    if (wanted_height == 0) {
        wanted = std::min(wanted, -touchdown_descent);
    }
    bird.climb = smoothed(bird.climb, wanted, seconds_to_bank);
    bird.height = std::max(bird.height + bird.climb * seconds_per_tick, 0.0F);
    if (bird.height == 0 && wanted_height == 0) {
        bird.speed = bird.climb = bird.turning = bird.effort = 0;
    }
}

}  // namespace

void fly(Bird& bird, const level::BirdStats& stats, Vec2 force, float wanted_speed,
         float wanted_height) {
    const Vec2 acceleration = force / stats.mass;
    const float forward = dot(acceleration, bird.direction);
    float sideways = cross(bird.direction, acceleration);
    if (forward < -std::abs(sideways)) {
        // The force points backwards. Wings cannot push that way, so the bird slows and turns hard.
        sideways = std::copysign(length(acceleration), sideways);
        wanted_speed *= std::max(1 + forward / (4 * hardest_acceleration), 0.5F);
    }

    const float cruise = (wanted_speed - bird.speed) * stats.cruise_weight / stats.mass;
    const float thrust = std::max(forward, 0.0F) + cruise;
    bird.speed += thrust * seconds_per_tick;
    bird.speed = std::max(std::min(bird.speed, stats.top_speed), stats.stall_speed);

    const float sharpest = to_radians(stats.turn_rate);
    const float wanted_turning = std::clamp(sideways / bird.speed, -sharpest, sharpest);
    bird.turning = smoothed(bird.turning, wanted_turning, seconds_to_bank);
    const Vec2 swerve = right_of(bird.direction) * (bird.turning * seconds_per_tick);
    bird.direction = normalised(bird.direction + swerve);

    bird.at += bird.velocity() * seconds_per_tick;
    beat_wings(bird, stats, std::max(thrust, 0.0F) + std::abs(sideways));
    change_height(bird, wanted_height);
}

void take_off(Bird& bird, const level::BirdStats& stats, Vec2 direction) {
    bird.direction = direction;
    bird.speed = stats.stall_speed;
    bird.effort = 1;
    bird.climb = fastest_climb;
    bird.social_force = {};
}

void walk(Bird& bird, Vec2 place) {
    constexpr float degrees_per_tick = 8;
    const Vec2 step = limited(place - bird.at, walking_speed * seconds_per_tick);
    if (length(step) > walking_speed * seconds_per_tick / 2) {
        bird.direction = direction_of(
            turn_towards(heading_of(bird.direction), heading_of(step), degrees_per_tick));
        bird.at += step;
    }
}

Wings wings_of(const Bird& bird) {
    constexpr float gliding_effort = 0.25F;
    constexpr float steep_climb = 1.5F;
    constexpr float flaring_height = 1.2F;
    if (!bird.is_airborne()) {
        return Wings::folded;
    }
    if (bird.climb > steep_climb) {
        return Wings::climbing;
    }
    if (bird.climb < 0 && bird.height < flaring_height) {
        return Wings::braking;
    }
    return bird.effort < gliding_effort ? Wings::gliding : Wings::flapping;
}

}  // namespace nightjar::flock
