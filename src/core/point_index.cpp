#include "core/point_index.hpp"

#include <numeric>

namespace nightjar {

PointIndex::PointIndex(Rect bounds, std::span<const Point> points) : origin_(bounds.low) {
    if (points.empty()) {
        return;
    }
    const Vec2 size = bounds.size();
    cells_per_metre_ = std::sqrt(static_cast<float>(points.size()) / (size.x * size.y));
    columns_ = static_cast<int>(size.x * cells_per_metre_) + 1;
    rows_ = static_cast<int>(size.y * cells_per_metre_) + 1;

    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    cell_starts_.resize(columns_ * rows_ + 1);
    for (const Point& point : points) {
        ++cell_starts_[cell_at(point.at)];
    }
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    numbers_.resize(points.size());
    for (const Point& point : points) {
        numbers_[--cell_starts_[cell_at(point.at)]] = point.number;
    }
}

}  // namespace nightjar
