#include "flock/piloting.hpp"

#include "core/index.hpp"
#include "core/ticks.hpp"
#include "flock/flight.hpp"
#include "flock/steering.hpp"

namespace nightjar::flock {
namespace {

constexpr int ticks_between_refreshes = ticks_per_second / 5;
constexpr int ticks_for_all_to_rise = 2 * ticks_per_second / 3;
/// Metres of height lost for each metre nearer to the perch.
constexpr float glide_slope = 0.7F;

/// A random number from 0 to 1 that is fixed for one bird and one purpose.
float random_for(int number, int purpose) {
    return Random{static_cast<std::uint64_t>(number) << 32 | static_cast<std::uint32_t>(purpose)}
        .fraction();
}

/// The height that a bird aims for. It rises and falls slowly, with a phase for each bird.
float cruising_height(const level::BirdStats& stats, int number, int tick) {
    constexpr int ticks_per_cycle = 5 * ticks_per_second;
    const float phase =
        static_cast<float>(tick % ticks_per_cycle) / ticks_per_cycle + random_for(number, 0);
    return stats.height * (1 + 0.15F * direction_of(full_turn * phase).x);
}

void idle_on_ground(Bird& bird, int number, Vec2 perch, const FlightPlan& plan, int tick) {
    constexpr int ticks_per_stroll = 3 * ticks_per_second;
    constexpr float stroll_radius = 0.3F;
    if (plan.fright) {
        walk(bird, perch + normalised(perch - *plan.fright) * (2 * stroll_radius));
        return;
    }
    // Every other stroll is back to the perch.
    const int stroll = (tick + 37 * number) / ticks_per_stroll;
    const Vec2 outing = direction_of(full_turn * random_for(number, stroll)) * stroll_radius;
    walk(bird, stroll % 2 == 0 ? perch : perch + outing);
}

void take_off_when_due(Bird& bird, const level::BirdStats& stats, int number,
                       const FlightPlan& plan) {
    constexpr float scatter = 80;
    if (static_cast<float>(plan.ticks_old) >= ticks_for_all_to_rise * random_for(number, 1)) {
        const Vec2 way = plan.fright ? bird.at - *plan.fright : plan.goal - bird.at;
        take_off(bird, stats,
                 direction_of(heading_of(way) + scatter * (random_for(number, 2) - 0.5F)));
    }
}

const Bird* nearest_prey(const Bird& hunter, const level::BirdStats& stats,
                         std::span<const Bird> prey) {
    const Bird* nearest = nullptr;
    float reach = stats.pursuit_radius;
    for (const Bird& bird : prey) {
        // The hunter cannot turn in time for prey that is beside or behind it.
        const float gap = distance(hunter.at, bird.at);
        if (gap < reach && bird.is_airborne() &&
            dot(bird.at - hunter.at, hunter.direction) > gap / 2) {
            reach = gap;
            nearest = &bird;
        }
    }
    return nearest;
}

/// A bird lands anywhere within this distance of its perch, and walks the rest. The radius is wider
/// than the bird's tightest turn, or a clumsy bird would orbit its perch for ever.
float touchdown_radius(const level::BirdStats& stats) {
    constexpr float least = 1.2F;
    constexpr float most = 50;
    const float by_turn_rate = stats.stall_speed / to_radians(stats.turn_rate);
    const float by_strength =
        stats.mass * stats.stall_speed * stats.stall_speed / (stats.arrive_weight + 0.01F);
    return std::clamp(1.5F * std::max(by_turn_rate, by_strength), least, most);
}

void approach_perch(Bird& bird, const level::BirdStats& stats, Vec2 perch, float height) {
    const Steering steering = arrive(bird, stats, perch);
    const float to_go = distance(bird.at, perch);
    // Neighbours count for less near the perch, or separation would keep the bird off it.
    const float social_weight = std::min(to_go / stats.arrive_radius, 1.0F) / 2;
    fly(bird, stats,
        steering.force + limited(bird.social_force, stats.arrive_weight) * social_weight,
        steering.speed, std::clamp((to_go - touchdown_radius(stats)) * glide_slope, 0.0F, height));
}

void fly_to_goal(Bird& bird, const level::BirdStats& stats, int number, const FlightPlan& plan,
                 int tick) {
    Steering steering{seek(bird, stats, plan.goal) + wander(bird, stats, number, tick), plan.speed};
    if (const Bird* prey = nearest_prey(bird, stats, plan.prey)) {
        steering = {pursue(bird, stats, *prey), stats.top_speed};
    }
    const auto [escape, danger] =
        plan.threats.empty() ? Evasion{} : flee(bird, stats, plan.threats);
    // Fleeing takes priority over the flock's goal.
    fly(bird, stats, bird.social_force + steering.force * (1 - danger) + escape,
        std::lerp(steering.speed, stats.top_speed, danger), cruising_height(stats, number, tick));
}

}  // namespace

Vec2 perch_of(int number, int count, Vec2 middle, float radius, float perch_rotation) {
    const float share = static_cast<float>(number) / static_cast<float>(count);
    return middle + direction_of(perch_rotation + golden_angle * static_cast<float>(number)) *
                        (radius * std::sqrt(share));
}

void update_birds(std::span<Bird> birds, const level::BirdStats& stats, const FlightPlan& plan,
                  int tick) {
    if (std::ranges::any_of(birds, &Bird::is_airborne)) {
        refresh_social_forces(birds, stats,
                              {tick % ticks_between_refreshes, ticks_between_refreshes});
    }
    for (int number = 0; number < count_of(birds); ++number) {
        Bird& bird = birds[number];
        if (plan.landing) {
            const Vec2 perch =
                perch_of(number, count_of(birds), plan.goal, *plan.landing, plan.perch_rotation);
            if (bird.is_airborne()) {
                approach_perch(bird, stats, perch, cruising_height(stats, number, tick));
            } else {
                idle_on_ground(bird, number, perch, plan, tick);
            }
        } else if (bird.is_airborne()) {
            fly_to_goal(bird, stats, number, plan, tick);
        } else {
            take_off_when_due(bird, stats, number, plan);
        }
    }
}

}  // namespace nightjar::flock
