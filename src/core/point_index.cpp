#include "core/point_index.hpp"

#include <numeric>

namespace nightjar {

PointIndex::PointIndex(Rect bounds, std::span<const Point> points) {
    if (points.empty()) {
        return;
    }
    const Vec2 size = bounds.size();
    grid_ = Grid(bounds, std::sqrt(size.x * size.y / static_cast<float>(points.size())));

    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    cell_starts_.resize(grid_.count() + 1);
    for (const Point& point : points) {
        ++cell_starts_[grid_.cell_at(point.at)];
    }
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    numbers_.resize(points.size());
    for (const Point& point : points) {
        numbers_[--cell_starts_[grid_.cell_at(point.at)]] = point.number;
    }
}

}  // namespace nightjar
