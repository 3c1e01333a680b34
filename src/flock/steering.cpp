#include "flock/steering.hpp"

#include <array>

#include "core/index.hpp"
#include "core/ticks.hpp"

namespace nightjar::flock {
namespace {

/// A batch is small enough for its neighbourhoods to stay in the L1 cache.
constexpr std::size_t birds_per_batch = 256;

/// Memory that each refresh overwrites. Most flocks are small, and would spend longer on allocating
/// and clearing it than on their neighbours.
struct Workspace {
    NeighbourGrid grid;
    std::vector<int> slots;
    std::array<Neighbourhood, birds_per_batch> results;
};

/// Lists the slots of the birds in a time slice.
void list_slots(const NeighbourGrid& grid, TimeSlice slice, std::vector<int>& slots) {
    slots.clear();
    if (slice.divisor == 1) {
        // In the grid's order, each bird reads much the same memory as the last.
        for (int slot = 0; slot < grid.cell_starts.back(); ++slot) {
            if (grid.birds[slot] != none) {
                slots.push_back(slot);
            }
        }
        return;
    }
    for (int bird = slice.remainder; bird < count_of(grid.slot_of_bird); bird += slice.divisor) {
        slots.push_back(grid.slot_of_bird[bird]);
    }
}

/// Calls `use(slot, neighbourhood)` for each bird in the time slice.
template <class Use>
void for_each_neighbourhood(Workspace& workspace, const level::BirdStats& stats, TimeSlice slice,
                            Kernel kernel, Use use) {
    list_slots(workspace.grid, slice, workspace.slots);
    for (std::span<const int> left = workspace.slots; !left.empty();) {
        const std::span<const int> batch = left.first(std::min(left.size(), birds_per_batch));
        sum_neighbours(workspace.grid, stats, batch, workspace.results, kernel);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            use(batch[index], workspace.results[index]);
        }
        left = left.subspan(batch.size());
    }
}

Vec2 separation(const Neighbourhood& near, const level::BirdStats& stats) {
    return near.push * stats.separation_weight;
}

Vec2 alignment(const Neighbourhood& near, const level::BirdStats& stats, Vec2 direction) {
    const float share = stats.alignment_weight / std::max(near.alignment_count, 1.0F);
    return (near.directions - direction * near.alignment_count) * share;
}

Vec2 cohesion(const Neighbourhood& near, const level::BirdStats& stats) {
    return near.offsets *
           (stats.cohesion_weight / (std::max(near.cohesion_count, 1.0F) * stats.cohesion_radius));
}

/// The push that turns a bird towards a place.
Vec2 turn_to(const Bird& bird, Vec2 place) {
    return normalised(place - bird.at) - bird.direction;
}

float danger_at(float metres, const level::BirdStats& stats) {
    return stats.flee_weight == 0 ? 0
                                  : std::clamp(2 * (1 - metres / stats.flee_radius), 0.0F, 1.0F);
}

float fraction_of_a_turn(float degrees) {
    const float turns = degrees / full_turn;
    return turns - std::floor(turns);
}

/// Approximates a sine with two parabolas. True sines would take a tenth of a whole tick.
float fast_sine(float degrees) {
    const float across = 1 - 2 * fraction_of_a_turn(degrees);
    return 4 * across * (1 - std::abs(across));
}

}  // namespace

void refresh_social_forces(std::span<Bird> birds, const level::BirdStats& stats, TimeSlice slice,
                           Kernel kernel) {
    if (slice.remainder >= count_of(birds)) {
        return;
    }
    thread_local Workspace workspace;
    NeighbourGrid& grid = workspace.grid;
    grid.sort(birds,
              std::max({stats.separation_radius, stats.alignment_radius, stats.cohesion_radius}));
    for_each_neighbourhood(
        workspace, stats, slice, kernel, [&](int slot, const Neighbourhood& near) {
            birds[grid.birds[slot]].social_force =
                alignment(near, stats, {grid.direction_x[slot], grid.direction_y[slot]}) +
                cohesion(near, stats) + (grid.is_crowded ? Vec2{} : separation(near, stats));
        });
    if (!grid.is_crowded) {
        return;
    }
    // A sample of a crowd would miss the nearest birds, so separation gets a finer grid.
    grid.sort(birds, stats.separation_radius);
    for_each_neighbourhood(workspace, stats, slice, kernel,
                           [&](int slot, const Neighbourhood& near) {
                               birds[grid.birds[slot]].social_force += separation(near, stats);
                           });
}

Vec2 seek(const Bird& bird, const level::BirdStats& stats, Vec2 goal) {
    return turn_to(bird, goal) * stats.seek_weight;
}

Steering arrive(const Bird& bird, const level::BirdStats& stats, Vec2 place) {
    const float farness = std::min(distance(bird.at, place) / stats.arrive_radius, 1.0F);
    return {turn_to(bird, place) * stats.arrive_weight,
            std::lerp(stats.stall_speed, stats.cruise_speed, farness * farness)};
}

Evasion flee(const Bird& bird, const level::BirdStats& stats, std::span<const Vec2> threats) {
    Evasion evasion;
    for (const Vec2 threat : threats) {
        const Vec2 offset = bird.at - threat;
        if (length_squared(offset) >= stats.flee_radius * stats.flee_radius) {
            continue;
        }
        const float danger = danger_at(length(offset), stats);
        const Vec2 away = normalised(offset);
        // Swerving is quicker than turning back, and is what splits a flock in two.
        const float how_far_ahead = std::max(-dot(away, bird.direction), 0.0F);
        const Vec2 swerve =
            right_of(bird.direction) * std::copysign(1.0F, cross(bird.direction, away));
        evasion.force += lerp(away, swerve, how_far_ahead) * (stats.flee_weight * danger);
        evasion.danger = std::max(evasion.danger, danger);
    }
    return evasion;
}

Vec2 wander(const Bird& bird, const level::BirdStats& stats, int number, int tick) {
    constexpr int ticks_per_cycle = 7 * ticks_per_second;
    constexpr Vec2 degrees_per_metre{11, 7};
    const float time = full_turn * static_cast<float>(tick % ticks_per_cycle) / ticks_per_cycle;
    const float shared = fast_sine(time + dot(bird.at, degrees_per_metre));
    const float own = fast_sine(2 * time + golden_angle * static_cast<float>(number % 1000));
    // No two birds fly exactly alike, so two on one point drift apart until separation can act.
    const float lean = 0.072F * fraction_of_a_turn(golden_angle * static_cast<float>(number));
    return right_of(bird.direction) * (stats.wander_weight * (shared + 0.4F * own) + lean);
}

Vec2 pursue(const Bird& bird, const level::BirdStats& stats, const Bird& prey) {
    constexpr float longest_prediction = 1.5F;
    const float seconds =
        std::min(distance(bird.at, prey.at) / stats.top_speed, longest_prediction);
    return turn_to(bird, prey.at + prey.velocity() * seconds) * stats.pursuit_weight;
}

}  // namespace nightjar::flock
