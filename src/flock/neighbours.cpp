#include "flock/neighbours.hpp"

#include <numeric>

#include "core/geometry.hpp"
#include "core/index.hpp"

namespace nightjar {
namespace {

Rect bounds_of(std::span<const Bird> flock) {
    Rect bounds{flock[0].at, flock[0].at};
    for (const Bird& bird : flock) {
        bounds.low = {std::min(bounds.low.x, bird.at.x), std::min(bounds.low.y, bird.at.y)};
        bounds.high = {std::max(bounds.high.x, bird.at.x), std::max(bounds.high.y, bird.at.y)};
    }
    return bounds;
}

}  // namespace

NeighbourGrid::NeighbourGrid(std::span<const Bird> flock, float radius)
    : birds(flock.size()),
      cells(flock.size()),
      x(flock.size() + 2 * lanes),
      y(flock.size() + 2 * lanes),
      direction_x(flock.size() + 2 * lanes),
      direction_y(flock.size() + 2 * lanes) {
    // A scattered flock gets larger cells, so that there are never many more cells than birds.
    const Rect bounds = bounds_of(flock);
    const float most_cells_across = 2 * std::sqrt(static_cast<float>(flock.size()));
    const float cells_per_metre =
        1 / std::max(radius, std::max(bounds.size().x, bounds.size().y) / most_cells_across);
    const auto cell_along = [cells_per_metre](float offset) {
        return 1 + static_cast<int>(offset * cells_per_metre);
    };
    columns = cell_along(bounds.size().x) + 2;
    const int rows = cell_along(bounds.size().y) + 2;

    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    std::vector<int> cell_of(flock.size());
    cell_starts.resize(columns * rows + 1);
    for (int bird = 0; bird < count_of(flock); ++bird) {
        const Vec2 offset = flock[bird].at - bounds.low;
        cell_of[bird] = cell_along(offset.y) * columns + cell_along(offset.x);
        ++cell_starts[cell_of[bird]];
    }
    std::partial_sum(cell_starts.begin(), cell_starts.end(), cell_starts.begin());
    for (int bird = count_of(flock) - 1; bird >= 0; --bird) {
        birds[--cell_starts[cell_of[bird]]] = bird;
    }
    for (int slot = 0; slot < count_of(flock); ++slot) {
        const Bird& bird = flock[birds[slot]];
        cells[slot] = cell_of[birds[slot]];
        x[slot] = bird.at.x;
        y[slot] = bird.at.y;
        direction_x[slot] = bird.direction.x;
        direction_y[slot] = bird.direction.y;
    }
    for (int cell = 0; cell + 3 < count_of(cell_starts); ++cell) {
        is_crowded |= cell_starts[cell + 3] - cell_starts[cell] > 3 * most_per_cell;
    }
}

}  // namespace nightjar
