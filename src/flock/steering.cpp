#include "flock/steering.hpp"

#include "core/index.hpp"
#include "core/ticks.hpp"
#include "flock/neighbours.hpp"

namespace nightjar {
namespace {

constexpr int ticks_between_refreshes = ticks_per_second / 5;
/// Birds nearer than this push no harder, and have no meaningful direction between them.
constexpr float closest = 0.05F;
/// Headings that step by this angle never repeat and never bunch.
constexpr float golden_angle = 137.508F;

Vec2 separation(std::span<const Bird> birds, int self, const NeighbourGrid& grid, float radius) {
    Vec2 push;
    grid.visit_near(self, [&](int other) {
        const Vec2 away = birds[self].at - birds[other].at;
        const float gap = length(away);
        if (gap < closest) {
            push += direction_of(golden_angle * static_cast<float>(self)) / closest;
        } else if (gap < radius) {
            push += away / (gap * gap);
        }
    });
    return push;
}

Vec2 alignment_and_cohesion(std::span<const Bird> birds, int self, const NeighbourGrid& grid,
                            const BirdStats& stats) {
    Vec2 directions;
    Vec2 offsets;
    float aligned_with = 0;
    float drawn_to = 0;
    grid.visit_near(self, [&](int other) {
        const Vec2 offset = birds[other].at - birds[self].at;
        const float gap = length(offset);
        if (gap < stats.alignment_radius) {
            directions += birds[other].direction;
            ++aligned_with;
        }
        if (gap < stats.cohesion_radius) {
            offsets += offset;
            ++drawn_to;
        }
    });
    Vec2 force;
    if (aligned_with > 0) {
        force += (directions / aligned_with - birds[self].direction) * stats.alignment_weight;
    }
    if (drawn_to > 0) {
        force += offsets / (drawn_to * stats.cohesion_radius) * stats.cohesion_weight;
    }
    return force;
}

}  // namespace

void refresh_social_forces(std::span<Bird> birds, const BirdStats& stats, int tick) {
    const int first = tick % ticks_between_refreshes;
    if (first >= count_of(birds)) {
        return;
    }
    // Separation has its own fine grid, so that sampling a crowd never misses the nearest bird.
    const NeighbourGrid close(birds, stats.separation_radius);
    const NeighbourGrid wide(birds, std::max(stats.alignment_radius, stats.cohesion_radius));
    for (int self = first; self < count_of(birds); self += ticks_between_refreshes) {
        birds[self].social_force =
            separation(birds, self, close, stats.separation_radius) * stats.separation_weight +
            alignment_and_cohesion(birds, self, wide, stats);
    }
}

Vec2 seek(const Bird& bird, const BirdStats& stats, Vec2 goal) {
    return (normalised(goal - bird.at) - bird.direction) * stats.seek_weight;
}

}  // namespace nightjar
