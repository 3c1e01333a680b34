#include "flock/neighbours.hpp"

#include <utility>

#include "core/geometry.hpp"
#include "core/index.hpp"

namespace nightjar::flock {

void NeighbourGrid::sort(std::span<const Bird> flock, float radius) {
    // A counting sort: count each cell, add up to find where it ends, then fill it backwards.
    count_cells(flock, radius);
    allot_slots();
    fill_slots(flock);
}

void NeighbourGrid::count_cells(std::span<const Bird> flock, float radius) {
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

    cell_of_bird_.resize(flock.size());
    cell_starts.assign(columns * rows + 1, 0);
    const int row_length = columns;
    for (int bird = 0; bird < count_of(flock); ++bird) {
        const Vec2 offset = flock[bird].at - bounds.low;
        const int cell = cell_along(offset.y) * row_length + cell_along(offset.x);
        cell_of_bird_[bird] = cell;
        ++cell_starts[cell];
    }
}

/// Turns each cell's count into the slot where it ends, and clears the padding.
void NeighbourGrid::allot_slots() {
    constexpr float far_away = 1e15F;
    const int rows = count_of(cell_starts) / columns;
    const int slots = count_of(cell_of_bird_) + rows * padding;
    if (slots > count_of(birds)) {
        birds.resize(slots);
        cells.resize(slots);
        for (std::vector<float>* array : {&x, &y, &direction_x, &direction_y}) {
            array->resize(slots);
        }
    }
    int end = 0;
    int most_in_three_cells = 0;
    for (int row = 0; row < rows; ++row) {
        int last = 0;
        int last_but_one = 0;
        for (int& cell : std::span(cell_starts).subspan(row * columns, columns)) {
            const int count = cell;
            most_in_three_cells = std::max(most_in_three_cells, last_but_one + last + count);
            last_but_one = std::exchange(last, count);
            cell = end += count;
        }
        std::fill_n(&birds[end], padding, none);
        std::fill_n(&x[end], padding, far_away);
        std::fill_n(&y[end], padding, 0.0F);
        std::fill_n(&direction_x[end], padding, 0.0F);
        std::fill_n(&direction_y[end], padding, 0.0F);
        end += padding;
    }
    cell_starts.back() = end;
    is_crowded = most_in_three_cells > 3 * most_per_cell;
}

void NeighbourGrid::fill_slots(std::span<const Bird> flock) {
    slot_of_bird.resize(flock.size());
    for (int bird = count_of(flock) - 1; bird >= 0; --bird) {
        const int cell = cell_of_bird_[bird];
        const int slot = --cell_starts[cell];
        slot_of_bird[bird] = slot;
        birds[slot] = bird;
        cells[slot] = cell;
        x[slot] = flock[bird].at.x;
        y[slot] = flock[bird].at.y;
        direction_x[slot] = flock[bird].direction.x;
        direction_y[slot] = flock[bird].direction.y;
    }
}

}  // namespace nightjar::flock
