#pragma once

#include "core/geometry.hpp"
#include "solver/grid/cell_set.hpp"

namespace nightjar::solver {

/// Square cells over a map, numbered row by row. A shape covers the cells whose centres it holds.
struct CellGrid {
    /// Cells are wider than `finest_spacing` only on a huge map.
    CellGrid(Vec2 map_size, float finest_spacing);

    [[nodiscard]] int count() const { return columns * rows; }

    [[nodiscard]] Vec2 centre_of(int cell) const {
        const int row = cell / columns;
        return Vec2{static_cast<float>(cell % columns) + 0.5F, static_cast<float>(row) + 0.5F} *
               spacing;
    }

    /// The column and row of the square, `metres` wide, that a cell lies in.
    [[nodiscard]] Vec2 block_of(int cell, float metres) const {
        const Vec2 block = centre_of(cell) / metres;
        return {std::floor(block.x), std::floor(block.y)};
    }

    /// The cell that holds a place, or the nearest cell for a place off the map.
    [[nodiscard]] int cell_at(Vec2 place) const;

    [[nodiscard]] Stamp cells_in(Rect area) const;
    [[nodiscard]] Stamp cells_within(Vec2 centre, float radius) const;
    /// The cells inside an odd number of the outlines, so that one inside another is a hole.
    [[nodiscard]] Stamp cells_inside(std::span<const Polygon> outlines) const;

    float spacing;
    int columns;
    int rows;
};

}  // namespace nightjar::solver
