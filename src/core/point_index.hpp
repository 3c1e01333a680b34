#pragma once

#include <span>
#include <vector>

#include "core/grid.hpp"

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
    [[nodiscard]] float cell_size() const { return grid_.cell_size(); }

    /// Calls `visit(number)` once for each point in an area and for some that are merely close, in
    /// no useful order.
    template <class Visit>
    void visit_in(Rect area, Visit visit) const {
        if (numbers_.empty()) {
            return;
        }
        grid_.visit_runs_in(area, [&](int first, int last) {
            for (int slot = cell_starts_[first]; slot < cell_starts_[last + 1]; ++slot) {
                visit(numbers_[slot]);
            }
        });
    }

private:
    Grid grid_;
    /// Cell `c` has the numbers from `cell_starts_[c]` up to `cell_starts_[c + 1]`.
    std::vector<int> cell_starts_;
    std::vector<int> numbers_;
};

}  // namespace nightjar
