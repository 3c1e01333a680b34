#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "flock/bird.hpp"

namespace nightjar {

/// Birds sorted into square cells, to find those near one of them.
class NeighbourGrid {
public:
    /// There must be at least one bird.
    NeighbourGrid(std::span<const Bird> birds, float radius);

    /// Calls `visit(index)` for the other birds that may be within the radius of bird `self`. From
    /// a crowded cell it takes only a sample, so a tight clump costs no more than a loose flock.
    template <class Visit>
    void visit_near(int self, Visit visit) const {
        const int home = cells_[self];
        for (const int row_start : {home - columns_, home, home + columns_}) {
            for (int cell = row_start - 1; cell <= row_start + 1; ++cell) {
                const int crowd = cell_starts_[cell + 1] - cell_starts_[cell];
                for (int taken = 0; taken < std::min(crowd, most_per_cell); ++taken) {
                    // Each bird starts its sample somewhere else, so that none is ignored by all.
                    const int other = sorted_[cell_starts_[cell] + (self + taken) % crowd];
                    if (other != self) {
                        visit(other);
                    }
                }
            }
        }
    }

private:
    static constexpr int most_per_cell = 12;

    int columns_ = 0;
    /// The cell of each bird. A border of empty cells surrounds those in use.
    std::vector<int> cells_;
    /// The birds of cell `c` are `sorted_[cell_starts_[c]]` up to `sorted_[cell_starts_[c + 1]]`.
    std::vector<int> cell_starts_;
    std::vector<int> sorted_;
};

}  // namespace nightjar
