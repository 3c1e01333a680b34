#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar {

/// Finds numbered points by place. Unlike a `GridIndex`, it is cheap enough to build in every tick:
/// the points are sorted into square cells, row by row, in one array.
class PointIndex {
public:
    struct Point {
        int number = 0;
        Vec2 at;
    };

    PointIndex() = default;
    /// Points beyond the bounds go in the border cells.
    PointIndex(Rect bounds, std::span<const Point> points);

    /// The side of a cell in metres. A cell holds about one point.
    [[nodiscard]] float cell_size() const { return 1 / cells_per_metre_; }

    /// Calls `visit(number)` once for each point in an area and for some that are merely close, in
    /// no useful order.
    template <class Visit>
    void visit_in(Rect area, Visit visit) const {
        if (numbers_.empty()) {
            return;
        }
        const int first_column = column_at(area.low.x);
        const int last_column = column_at(area.high.x);
        const int last_row = row_at(area.high.y);
        for (int row = row_at(area.low.y); row <= last_row; ++row) {
            const int end = cell_starts_[row * columns_ + last_column + 1];
            for (int slot = cell_starts_[row * columns_ + first_column]; slot < end; ++slot) {
                visit(numbers_[slot]);
            }
        }
    }

private:
    [[nodiscard]] int cell_along(float offset, int count) const {
        return static_cast<int>(
            std::clamp(offset * cells_per_metre_, 0.0F, static_cast<float>(count - 1)));
    }
    [[nodiscard]] int column_at(float x) const { return cell_along(x - origin_.x, columns_); }
    [[nodiscard]] int row_at(float y) const { return cell_along(y - origin_.y, rows_); }
    [[nodiscard]] int cell_at(Vec2 at) const { return row_at(at.y) * columns_ + column_at(at.x); }

    Vec2 origin_;
    float cells_per_metre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    /// Cell `c` has the numbers from `cell_starts_[c]` up to `cell_starts_[c + 1]`.
    std::vector<int> cell_starts_;
    std::vector<int> numbers_;
};

}  // namespace nightjar
