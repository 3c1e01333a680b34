#pragma once

#include <array>
#include <map>
#include <memory>

#include "solver/grid/site.hpp"

namespace nightjar::solver {

/// The graph that routes are planned on: the cells where an operative can stand, each joined to the
/// neighbours that can be walked to. Every door counts as open, because a shut one is a `Mark`.
struct WalkGrid {
    /// The edges that run in one direction: from each of `cells`, to the cell `offset` further on.
    struct Edges {
        int offset = 0;
        bool is_diagonal = false;
        CellSet cells;
    };

    /// Calls `visit(neighbour, is_diagonal)` for each cell that is joined to this one.
    template <class Visit>
    void for_neighbours_of(int cell, Visit visit) const {
        for (const auto& [offset, is_diagonal, cells] : edges) {
            if (cells.contains(cell)) {
                visit(cell + offset, is_diagonal);
            }
            if (cell >= offset && cells.contains(cell - offset)) {
                visit(cell - offset, is_diagonal);
            }
        }
    }

    sim::RemovedObstacles obstacles;
    sim::Medium medium = sim::Medium::land;
    CellSet open;
    std::array<Edges, 4> edges;
};

/// Builds and remembers walk grids, and answers questions about them. Each thread needs its own.
class WalkGrids {
public:
    WalkGrids(const sim::Mission& mission, const Site& site) : mission_(mission), site_(site) {}

    /// The grid stays valid until `trim` is called.
    const WalkGrid& grid_for(const sim::RemovedObstacles& obstacles, sim::Medium medium);
    void trim();

    /// Where to stand in a cell: its centre, moved clear of any wall, to the centimetre.
    [[nodiscard]] Vec2 place_in(const WalkGrid& grid, int cell) const;
    /// The nearest open cell that can be walked to in a straight line, or `none`.
    [[nodiscard]] int cell_beside(const WalkGrid& grid, Vec2 place) const;
    /// Whether an order to move would go straight there.
    [[nodiscard]] bool is_straight(const WalkGrid& grid, Segment line) const;

private:
    [[nodiscard]] WalkGrid built(const sim::RemovedObstacles& obstacles, sim::Medium medium) const;
    void rebuild(WalkGrid& grid, Rect area) const;

    const sim::Mission& mission_;
    const Site& site_;
    /// The grids with only the doors removed, from which the others are patched.
    std::map<sim::Medium, WalkGrid> plain_;
    std::map<std::uint64_t, WalkGrid> patched_;
};

/// A box round each obstacle that is out of its place, with a hash that tells them apart.
struct Alteration {
    Rect bounds;
    std::uint64_t hash = 0;
};
std::vector<Alteration> alterations_in(const sim::Mission& mission,
                                       const sim::RemovedObstacles& obstacles);

}  // namespace nightjar::solver
