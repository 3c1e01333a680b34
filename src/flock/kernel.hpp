#pragma once

// The inner loop of flocking: adding up what each bird's neighbours are doing.

#include "flock/neighbours.hpp"
#include "level/stats.hpp"

namespace nightjar::flock {

/// The instruction set to use. Both give identical bits, so replays do not depend on the processor.
enum class Kernel { portable, avx2 };

/// The fastest kernel that this processor can run.
Kernel best_kernel();

/// Square metres added to each squared distance, which keeps separation finite when birds touch.
constexpr float softening = 0.002F;

/// Sums over one bird's neighbours.
struct Neighbourhood {
    /// The sum of direction away divided by distance, for neighbours within the separation radius.
    Vec2 push;
    /// The sum of offsets to neighbours within the cohesion radius.
    Vec2 offsets;
    /// The sum of directions of neighbours within the alignment radius.
    Vec2 directions;
    /// How many neighbours are within the alignment radius, and within the cohesion radius.
    float alignment_count = 0;
    float cohesion_count = 0;
};

/// Fills in the neighbourhood of the bird in each of the slots.
void sum_neighbours(const NeighbourGrid& grid, const level::BirdStats& stats,
                    std::span<const int> slots, std::span<Neighbourhood> results, Kernel kernel);

}  // namespace nightjar::flock
