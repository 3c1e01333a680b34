#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/grid.hpp"

namespace nightjar {

/// Finds numbered items by place, through square cells that each list the items touching them.
/// Answers may include items that are merely close. Places beyond the bounds use the border cells.
class GridIndex {
public:
    GridIndex() = default;
    explicit GridIndex(const Grid& grid) : grid_(grid), cells_(grid.count()) {}
    GridIndex(Rect bounds, float cell_size) : GridIndex(Grid(bounds, cell_size)) {}

    void add_to(int cell, int item) { cells_[cell].push_back(item); }
    void add(int item, Rect area);
    void add(int item, Segment segment);

    /// The items in one of the grid's cells, in the order that they were added.
    [[nodiscard]] std::span<const int> items_of(int cell) const { return cells_[cell]; }

    /// The items in an area, in increasing order and each once.
    [[nodiscard]] std::vector<int> items_in(Rect area) const;

    /// Calls `visit(item)` for the items along a segment, some of them more than once.
    template <class Visit>
    void visit_along(Segment segment, Visit visit) const {
        grid_.visit_along(segment, [&](int cell) { std::ranges::for_each(cells_[cell], visit); });
    }

    /// Calls `visit(item)` for the items in an area, some of them more than once.
    template <class Visit>
    void visit_in(Rect area, Visit visit) const {
        grid_.visit_in(area, [&](int cell) { std::ranges::for_each(cells_[cell], visit); });
    }

    /// Calls `visit(item)` for the items up to `reach` metres east of a point, some of them more
    /// than once. `visit` may shorten `reach`, to stop sooner.
    template <class Visit>
    void visit_eastwards(Vec2 start, const double& reach, Visit visit) const {
        grid_.visit_eastwards(start, reach,
                              [&](int cell) { std::ranges::for_each(cells_[cell], visit); });
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    Grid grid_;
    std::vector<std::vector<int>> cells_ = {{}};
};

}  // namespace nightjar
