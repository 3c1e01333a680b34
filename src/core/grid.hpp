#pragma once

#include "core/geometry.hpp"

namespace nightjar {

/// Square cells over an area, numbered row by row. Places beyond the area are in the border cells.
class Grid {
public:
    Grid() = default;
    Grid(Rect bounds, float cell_size);

    [[nodiscard]] int count() const { return columns_ * rows_; }
    [[nodiscard]] Rect bounds_of(int cell) const;

    /// The cell across one side, or `none`. Sides are numbered clockwise from the north.
    [[nodiscard]] int neighbour_of(int cell, int side) const;

    /// Calls `visit(cell)` once for each cell that a segment touches or nearly does, in order.
    template <class Visit>
    void visit_along(Segment segment, Visit visit) const {
        if (count() == 1) {
            visit(0);
            return;
        }
        const int last = last_row(segment);
        for (int row = first_row(segment); row <= last; ++row) {
            visit_row(row, columns_crossed(segment, row), visit);
        }
    }

    /// Calls `visit(cell)` once for each cell in an area, in order.
    template <class Visit>
    void visit_in(Rect area, Visit visit) const {
        if (count() == 1) {
            visit(0);
            return;
        }
        const Columns columns{column_at(area.low.x), column_at(area.high.x)};
        const int last = row_at(area.high.y);
        for (int row = row_at(area.low.y); row <= last; ++row) {
            visit_row(row, columns, visit);
        }
    }

private:
    struct Columns {
        int first;
        int last;
    };

    template <class Visit>
    void visit_row(int row, Columns columns, Visit& visit) const {
        for (int column = columns.first; column <= columns.last; ++column) {
            visit(row * columns_ + column);
        }
    }

    [[nodiscard]] int column_at(float x) const;
    [[nodiscard]] int row_at(float y) const;
    [[nodiscard]] int first_row(Segment segment) const;
    [[nodiscard]] int last_row(Segment segment) const;
    [[nodiscard]] Columns columns_crossed(Segment segment, int row) const;

    Vec2 origin_;
    float cell_size_ = 1;
    int columns_ = 1;
    int rows_ = 1;
};

}  // namespace nightjar
