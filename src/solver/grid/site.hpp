#pragma once

#include "sim/world.hpp"
#include "solver/grid/cell_grid.hpp"

namespace nightjar::solver {

/// The side of a cell for planning, in metres. A runner crosses one in a tenth of a second.
constexpr float planning_spacing = 0.45F;

/// A level's ground as cells. It never changes, so threads may share it.
struct Site {
    Site(const sim::Mission& mission, float spacing);

    /// An empty set. It has room for one more cell for each thing: the inside of a hideout.
    [[nodiscard]] CellSet no_cells() const { return CellSet(grid.count() + things); }
    [[nodiscard]] int inside_of(int hideout) const { return grid.count() + hideout; }
    [[nodiscard]] bool is_indoors(int cell) const { return cell >= grid.count(); }

    CellGrid grid;
    int things = 0;
    CellSet thickets;
    /// Under a net or a roof.
    CellSet sheltered;
    CellSet loud;
    CellSet keeps_footprints;
    CellSet keeps_scent;
    CellSet deep_water;
    /// Deep water that is more than a cell from the bank, where a dive cannot be refused.
    CellSet open_water;
    /// For each thing, the cells that it blocks if it is a shut door.
    std::vector<Stamp> doorways;
};

}  // namespace nightjar::solver
