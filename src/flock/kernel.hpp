#pragma once

// The inner loop of flocking: adding up what each bird's neighbours are doing.

#include "flock/neighbours.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// Both give the same bits, so a replay does not depend on the processor.
enum class Kernel { portable, avx2 };

/// The fastest that this processor can run.
Kernel best_kernel();

/// Square metres added to the square of each gap, which keeps a push finite when birds touch.
constexpr float softening = 0.002F;

struct Neighbourhood {
    /// Of those within the separation radius: each one's direction away, over its distance.
    Vec2 push;
    /// The way to each of those within the cohesion radius.
    Vec2 offsets;
    /// The heading of each of those within the alignment radius.
    Vec2 directions;
    /// How many there are of the last two kinds.
    float aligned_with = 0;
    float drawn_to = 0;
};

/// Fills in the neighbourhood of the bird in each of the slots.
void sum_neighbours(const NeighbourGrid& grid, const BirdStats& stats, std::span<const int> slots,
                    std::span<Neighbourhood> results, Kernel kernel);

}  // namespace nightjar
