#include "core/grid_index.hpp"

namespace nightjar {
namespace {

/// Metres of margin, so that rounding cannot lose a segment that runs along a cell's border.
constexpr float slack = 0.01F;

int cell_at(float offset, float cell_size, int count) {
    return static_cast<int>(std::clamp(offset / cell_size, 0.0F, static_cast<float>(count - 1)));
}

}  // namespace

GridIndex::GridIndex(Rect bounds, float cell_size)
    : origin_(bounds.low),
      cell_size_(cell_size),
      columns_(static_cast<int>(bounds.size().x / cell_size) + 1),
      rows_(static_cast<int>(bounds.size().y / cell_size) + 1),
      cells_(columns_ * rows_) {}

void GridIndex::add(int item, Rect area) {
    for (int row = row_at(area.low.y); row <= row_at(area.high.y); ++row) {
        for (int column = column_at(area.low.x); column <= column_at(area.high.x); ++column) {
            cells_[row * columns_ + column].push_back(item);
        }
    }
}

void GridIndex::add(int item, Segment segment) {
    for (int row = first_row(segment); row <= last_row(segment); ++row) {
        const Columns columns = columns_crossed(segment, row);
        for (int column = columns.first; column <= columns.last; ++column) {
            cells_[row * columns_ + column].push_back(item);
        }
    }
}

std::vector<int> GridIndex::items_in(Rect area) const {
    std::vector<int> items;
    visit_in(area, [&](int item) { items.push_back(item); });
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

int GridIndex::column_at(float x) const {
    return cell_at(x - origin_.x, cell_size_, columns_);
}

int GridIndex::row_at(float y) const {
    return cell_at(y - origin_.y, cell_size_, rows_);
}

int GridIndex::first_row(Segment segment) const {
    return row_at(std::min(segment.from.y, segment.to.y) - slack);
}

int GridIndex::last_row(Segment segment) const {
    return row_at(std::max(segment.from.y, segment.to.y) + slack);
}

GridIndex::Columns GridIndex::columns_crossed(Segment segment, int row) const {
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
