#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar {

/// Finds numbered items by place, through square cells that each list the items touching them.
/// Answers may include items that are merely close. Places beyond the bounds use the border cells.
class GridIndex {
public:
    GridIndex() = default;
    GridIndex(Rect bounds, float cell_size);

    void add(int item, Rect area);
    void add(int item, Segment segment);

    /// The items in an area, in increasing order and each once.
    [[nodiscard]] std::vector<int> items_in(Rect area) const;

    /// Calls `visit(item)` for the items along a segment, some of them more than once.
    template <class Visit>
    void visit_along(Segment segment, Visit visit) const {
        for (int row = first_row(segment); row <= last_row(segment); ++row) {
            const Columns columns = columns_crossed(segment, row);
            for (int column = columns.first; column <= columns.last; ++column) {
                std::ranges::for_each(cell(column, row), visit);
            }
        }
    }

    /// Calls `visit(item)` for the items in an area, some of them more than once.
    template <class Visit>
    void visit_in(Rect area, Visit visit) const {
        const Columns columns{column_at(area.low.x), column_at(area.high.x)};
        const int last = row_at(area.high.y);
        for (int row = row_at(area.low.y); row <= last; ++row) {
            for (int column = columns.first; column <= columns.last; ++column) {
                std::ranges::for_each(cell(column, row), visit);
            }
        }
    }

private:
    struct Columns {
        int first;
        int last;
    };

    [[nodiscard]] int column_at(float x) const;
    [[nodiscard]] int row_at(float y) const;
    [[nodiscard]] int first_row(Segment segment) const;
    [[nodiscard]] int last_row(Segment segment) const;
    [[nodiscard]] Columns columns_crossed(Segment segment, int row) const;

    [[nodiscard]] std::span<const int> cell(int column, int row) const {
        return cells_[row * columns_ + column];
    }

    Vec2 origin_;
    float cell_size_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    std::vector<std::vector<int>> cells_ = {{}};
};

}  // namespace nightjar
