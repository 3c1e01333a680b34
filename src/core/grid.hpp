#pragma once

#include "core/geometry.hpp"

namespace nightjar {

/// Square cells over an area, numbered row by row. Places beyond the area are in the border cells.
class Grid {
public:
    Grid() = default;
    Grid(Rect bounds, float cell_size);

    [[nodiscard]] int count() const { return columns_ * rows_; }
    [[nodiscard]] float cell_size() const { return cell_size_; }
    [[nodiscard]] int cell_at(Vec2 at) const { return row_at(at.y) * columns_ + column_at(at.x); }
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
        visit_runs_in(area, [&](int first, int last) {
            for (int cell = first; cell <= last; ++cell) {
                visit(cell);
            }
        });
    }

    /// Calls `visit(first_cell, last_cell)` for each row of an area.
    template <class Visit>
    void visit_runs_in(Rect area, Visit visit) const {
        const Columns columns{column_at(area.low.x), column_at(area.high.x)};
        const int last = row_at(area.high.y);
        for (int row = row_at(area.low.y); row <= last; ++row) {
            visit(row * columns_ + columns.first, row * columns_ + columns.last);
        }
    }

    /// Calls `visit(cell)` once for each cell that a line due east touches or nearly does, as far
    /// as `reach` metres. `visit` may shorten `reach`, to stop sooner.
    template <class Visit>
    void visit_eastwards(Vec2 start, const double& reach, Visit visit) const {
        const int first_column = column_at(start.x - slack);
        const int last = row_at(start.y + slack);
        for (int row = row_at(start.y - slack); row <= last; ++row) {
            int column = first_column;
            do {
                visit(row * columns_ + column);
                ++column;
            } while (column < columns_ && west_of(column) - slack <= start.x + reach);
        }
    }

private:
    /// Metres of margin, so that rounding cannot lose a segment that runs along a cell's border.
    static constexpr float slack = 0.01F;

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

    [[nodiscard]] int cell_along(float offset, int count) const {
        return static_cast<int>(
            std::clamp(offset / cell_size_, 0.0F, static_cast<float>(count - 1)));
    }

    [[nodiscard]] float west_of(int column) const {
        return origin_.x + static_cast<float>(column) * cell_size_;
    }

    [[nodiscard]] int column_at(float x) const { return cell_along(x - origin_.x, columns_); }
    [[nodiscard]] int row_at(float y) const { return cell_along(y - origin_.y, rows_); }
    [[nodiscard]] int first_row(Segment segment) const;
    [[nodiscard]] int last_row(Segment segment) const;
    [[nodiscard]] Columns columns_crossed(Segment segment, int row) const;

    Vec2 origin_;
    float cell_size_ = 1;
    int columns_ = 1;
    int rows_ = 1;
};

}  // namespace nightjar
