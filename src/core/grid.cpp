#include "core/grid.hpp"

#include <array>

#include "core/index.hpp"

namespace nightjar {

Grid::Grid(Rect bounds, float cell_size)
    : origin_(bounds.low),
      cell_size_(cell_size),
      columns_(static_cast<int>(bounds.size().x / cell_size) + 1),
      rows_(static_cast<int>(bounds.size().y / cell_size) + 1) {}

Rect Grid::bounds_of(int cell) const {
    const int row = cell / columns_;
    const Vec2 place{static_cast<float>(cell % columns_), static_cast<float>(row)};
    return {origin_ + place * cell_size_, origin_ + (place + Vec2{1, 1}) * cell_size_};
}

int Grid::neighbour_of(int cell, int side) const {
    constexpr std::array eastwards{0, 1, 0, -1};
    constexpr std::array southwards{-1, 0, 1, 0};
    const int column = cell % columns_ + eastwards[side];
    const int row = cell / columns_ + southwards[side];
    return column < 0 || column >= columns_ || row < 0 || row >= rows_ ? none
                                                                       : row * columns_ + column;
}

int Grid::first_row(Segment segment) const {
    return row_at(std::min(segment.from.y, segment.to.y) - slack);
}

int Grid::last_row(Segment segment) const {
    return row_at(std::max(segment.from.y, segment.to.y) + slack);
}

Grid::Columns Grid::columns_crossed(Segment segment, int row) const {
    float west = segment.from.x;
    float east = segment.to.x;
    const float rise = segment.to.y - segment.from.y;
    if (std::abs(rise) > slack) {
        const auto x_at = [&](float y) {
            const float fraction = std::clamp((y - segment.from.y) / rise, 0.0F, 1.0F);
            return lerp(segment.from, segment.to, fraction).x;
        };
        const float top = origin_.y + static_cast<float>(row) * cell_size_;
        west = x_at(top - slack);
        east = x_at(top + cell_size_ + slack);
    }
    return {column_at(std::min(west, east) - slack), column_at(std::max(west, east) + slack)};
}

}  // namespace nightjar
