#pragma once

// The inner loop of flocking: adding up what each bird's neighbours are doing.

#include "flock/neighbours.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// Both give the same bits, so a replay does not depend on the processor.
enum class Kernel { portable, avx2 };

/// The fastest that this processor can run.
Kernel best_kernel();

/// Birds nearer than this have no meaningful direction between them.
constexpr float touching_distance = 0.05F;

struct Neighbourhood {
    /// Within the separation radius: each one's direction away, over its distance.
    Vec2 push;
    int touching = 0;
    /// Within the alignment radius.
    Vec2 directions;
    int aligned_with = 0;
    /// Within the cohesion radius.
    Vec2 offsets;
    int drawn_to = 0;
};

/// Fills in the neighbourhood of the bird in each of the slots.
void sum_neighbours(const NeighbourGrid& grid, const BirdStats& stats, std::span<const int> slots,
                    std::span<Neighbourhood> results, Kernel kernel);

}  // namespace nightjar
