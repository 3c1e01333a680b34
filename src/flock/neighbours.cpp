#include "flock/neighbours.hpp"

#include <numeric>

#include "core/index.hpp"

namespace nightjar {

NeighbourGrid::NeighbourGrid(std::span<const Bird> birds, float radius) : sorted_(birds.size()) {
    std::vector<Vec2> places;
    for (const Bird& bird : birds) {
        places.push_back(bird.at);
    }
    const Rect bounds = bounds_of(places);

    // A scattered flock gets larger cells, so that there are never many more cells than birds.
    const float most_cells_across = 2 * std::sqrt(static_cast<float>(birds.size()));
    const float cell_size =
        std::max(radius, std::max(bounds.size().x, bounds.size().y) / most_cells_across);
    const auto cell_at = [cell_size](float offset) {
        return 1 + static_cast<int>(offset / cell_size);
    };
    columns_ = cell_at(bounds.size().x) + 2;
    const int rows = cell_at(bounds.size().y) + 2;

    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    cell_starts_.resize(columns_ * rows + 1);
    for (const Vec2 place : places) {
        const Vec2 offset = place - bounds.low;
        cells_.push_back(cell_at(offset.y) * columns_ + cell_at(offset.x));
        ++cell_starts_[cells_.back()];
    }
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    for (int bird = count_of(birds) - 1; bird >= 0; --bird) {
        sorted_[--cell_starts_[cells_[bird]]] = bird;
    }
}

}  // namespace nightjar
