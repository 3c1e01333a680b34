#include "flock/neighbours.hpp"

#include <numeric>

#include "core/geometry.hpp"
#include "core/index.hpp"

namespace nightjar::flock {

NeighbourGrid::NeighbourGrid(std::span<const Bird> flock, float radius) {
    // A scattered flock gets larger cells, so that there are never many more cells than birds.
    const Rect bounds = bounds_of(flock, &Bird::at);
    const float most_cells_across = 2 * std::sqrt(static_cast<float>(flock.size()));
    const float cells_per_metre =
        1 / std::max(radius, std::max(bounds.size().x, bounds.size().y) / most_cells_across);
    const auto cell_along = [cells_per_metre](float offset) {
        return 1 + static_cast<int>(offset * cells_per_metre);
    };
    // The last column is for the padding.
    columns = cell_along(bounds.size().x) + 3;
    const int rows = cell_along(bounds.size().y) + 2;

    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    std::vector<int> cell_of(flock.size());
    cell_starts.resize(columns * rows + 1);
    for (int bird = 0; bird < count_of(flock); ++bird) {
        const Vec2 offset = flock[bird].at - bounds.low;
        cell_of[bird] = cell_along(offset.y) * columns + cell_along(offset.x);
        ++cell_starts[cell_of[bird]];
    }
    for (int row = 1; row <= rows; ++row) {
        cell_starts[row * columns - 1] = padding;
    }
    std::partial_sum(cell_starts.begin(), cell_starts.end(), cell_starts.begin());
    constexpr float far_away = 1e15F;
    const int slots = cell_starts.back();
    birds.assign(slots, none);
    cells.resize(slots);
    x.assign(slots, far_away);
    y.resize(slots);
    direction_x.resize(slots);
    direction_y.resize(slots);
    for (int bird = count_of(flock) - 1; bird >= 0; --bird) {
        const int slot = --cell_starts[cell_of[bird]];
        birds[slot] = bird;
        cells[slot] = cell_of[bird];
        x[slot] = flock[bird].at.x;
        y[slot] = flock[bird].at.y;
        direction_x[slot] = flock[bird].direction.x;
        direction_y[slot] = flock[bird].direction.y;
    }
    for (int row = 0; row < rows; ++row) {
        cell_starts[(row + 1) * columns - 1] -= padding;
        for (int cell = row * columns; cell + 3 < (row + 1) * columns; ++cell) {
            is_crowded |= cell_starts[cell + 3] - cell_starts[cell] > 3 * most_per_cell;
        }
    }
}

}  // namespace nightjar::flock
