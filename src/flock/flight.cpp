#include "flock/flight.hpp"

#include <algorithm>

#include "core/ticks.hpp"

namespace nightjar {
namespace {

constexpr float seconds_to_bank = 0.15F;
constexpr float seconds_to_change_effort = 0.4F;
/// The acceleration, in metres a second squared, that takes full effort.
constexpr float hardest_acceleration = 4;
/// The share of the full beat rate at no effort.
constexpr float laziest_beat = 0.6F;

float eased(float value, float wanted, float seconds) {
    return value + (wanted - value) * (seconds_per_tick / seconds);
}

void beat_wings(Bird& bird, const BirdStats& stats, float acceleration) {
    const float effort = std::min(acceleration / hardest_acceleration, 1.0F);
    bird.effort = eased(bird.effort, effort, seconds_to_change_effort);
    const float beats = stats.wing_beats * std::lerp(laziest_beat, 1.0F, bird.effort);
    bird.wing_phase = std::fmod(bird.wing_phase + beats * seconds_per_tick, 1.0F);
}

}  // namespace

void fly(Bird& bird, const BirdStats& stats, Vec2 force, float wanted_speed) {
    const Vec2 acceleration = force / stats.mass;
    const float forward = dot(acceleration, bird.direction);
    float sideways = cross(bird.direction, acceleration);
    if (forward < -std::abs(sideways)) {
        // It wants to go back. Wings cannot push that way, so it slows and throws all into a turn.
        sideways = std::copysign(length(acceleration), sideways);
        wanted_speed *= std::max(1 + forward / (4 * hardest_acceleration), 0.5F);
    }

    const float cruise = (wanted_speed - bird.speed) * stats.cruise_weight / stats.mass;
    const float thrust = std::max(forward, 0.0F) + cruise;
    bird.speed += thrust * seconds_per_tick;
    bird.speed = std::max(std::min(bird.speed, stats.top_speed), stats.stall_speed);

    const float sharpest = to_radians(stats.turn_rate);
    const float wanted_turning = std::clamp(sideways / bird.speed, -sharpest, sharpest);
    bird.turning = eased(bird.turning, wanted_turning, seconds_to_bank);
    const Vec2 swerve = right_of(bird.direction) * (bird.turning * seconds_per_tick);
    bird.direction = normalised(bird.direction + swerve);

    bird.at += bird.velocity() * seconds_per_tick;
    beat_wings(bird, stats, std::max(thrust, 0.0F) + std::abs(sideways));
}

}  // namespace nightjar
