#pragma once

#include <functional>
#include <limits>

#include "sim/mission.hpp"

namespace nightjar::solver {

/// Square cells over a map, numbered row by row. Cells are half a metre wide, or more on a huge
/// map.
struct CellGrid {
    explicit CellGrid(Vec2 map_size);

    [[nodiscard]] int count() const { return columns * rows; }
    [[nodiscard]] Vec2 centre_of(int cell) const;
    /// The cell that holds a place, or the nearest cell for a place off the map.
    [[nodiscard]] int cell_at(Vec2 place) const;

    float spacing;
    int columns;
    int rows;
};

using PlaceTest = std::function<bool(Vec2)>;

constexpr float no_path = std::numeric_limits<float>::infinity();

/// The graph that routes are searched on: a standing place in each cell that has one, joined to the
/// neighbours that can be walked to in a straight line. Keeps a reference to the mission.
class WalkGrid {
public:
    WalkGrid(const sim::Mission& mission, sim::RemovedObstacles removed_obstacles);

    [[nodiscard]] const sim::RemovedObstacles& removed_obstacles() const {
        return removed_obstacles_;
    }
    [[nodiscard]] int count() const { return grid_.count(); }
    [[nodiscard]] int cell_at(Vec2 place) const { return grid_.cell_at(place); }
    [[nodiscard]] Vec2 place_of(int cell) const { return *places_[cell]; }
    [[nodiscard]] const std::vector<int>& neighbours_of(int cell) const {
        return neighbours_[cell];
    }

    /// The nearby cells that can be walked to in a straight line from `place`.
    [[nodiscard]] std::vector<int> cells_beside(Vec2 place) const;

    /// Whether an order to move would go straight there.
    [[nodiscard]] bool is_straight(Segment line) const;

    /// For each cell, the metres on foot to the nearest goal, or `no_path`.
    [[nodiscard]] std::vector<float> distances_to(const PlaceTest& is_goal) const;

private:
    [[nodiscard]] std::optional<Vec2> standing_place_in(int cell) const;
    [[nodiscard]] std::vector<int> cells_around(Vec2 place) const;

    const sim::Mission& mission_;
    sim::RemovedObstacles removed_obstacles_;
    CellGrid grid_;
    std::vector<std::optional<Vec2>> places_;
    std::vector<std::vector<int>> neighbours_;
};

}  // namespace nightjar::solver
