#pragma once

#include <span>
#include <vector>

#include "flock/bird.hpp"

namespace nightjar::flock {

/// Birds sorted into square cells, row by row, with one array for each of their numbers. The birds
/// of three cells side by side are then one run of memory, which suits vector instructions.
struct NeighbourGrid {
    /// The kernel reads this many birds at once.
    static constexpr int lanes = 8;
    /// Each row ends with this many empty slots, placed far from every bird. So whatever lies past
    /// the end of a run is out of range, and the kernel need not mask it.
    static constexpr int padding = 2 * lanes;
    /// When three adjacent cells hold more than three times this many birds, only this many of each
    /// cell are sampled. That keeps a dense clump from taking quadratic time.
    static constexpr int most_per_cell = 16;

    NeighbourGrid() = default;
    NeighbourGrid(std::span<const Bird> flock, float radius) { sort(flock, radius); }

    /// Replaces all that the grid holds, and reuses its memory. There must be at least one bird.
    void sort(std::span<const Bird> flock, float radius);

    /// A border of empty cells surrounds those in use.
    int columns = 0;
    /// Cell `c` has the slots from `cell_starts[c]` up to `cell_starts[c + 1]`.
    std::vector<int> cell_starts;
    /// Whether some birds will see only a sample of their neighbours.
    bool is_crowded = false;

    // These arrays are indexed by slot. An empty slot's bird is `none`. The arrays never shrink, so
    // any slots from `cell_starts.back()` on are left over from an earlier sort.
    std::vector<int> birds;
    std::vector<int> cells;
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> direction_x;
    std::vector<float> direction_y;

    std::vector<int> slot_of_bird;

private:
    void count_cells(std::span<const Bird> flock, float radius);
    void allot_slots();
    void fill_slots(std::span<const Bird> flock);

    std::vector<int> cell_of_bird_;
};

}  // namespace nightjar::flock
