#include "core/grid_index.hpp"

#include "core/bytes.hpp"

namespace nightjar {

void GridIndex::add(int item, Rect area) {
    grid_.visit_in(area, [&](int cell) { add_to(cell, item); });
}

void GridIndex::add(int item, Segment segment) {
    grid_.visit_along(segment, [&](int cell) { add_to(cell, item); });
}

std::vector<int> GridIndex::items_in(Rect area) const {
    std::vector<int> items;
    visit_in(area, [&](int item) { items.push_back(item); });
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

std::size_t GridIndex::bytes() const {
    return bytes_in(cells_);
}

}  // namespace nightjar
