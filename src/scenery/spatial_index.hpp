#pragma once

#include <span>
#include <vector>

#include "core/grid_index.hpp"
#include "level/shape.hpp"

namespace nightjar::scenery {

/// A spatial index of patches, bushes or walls, each of which paints up to `reach` beyond its
/// shape.
template <class Item>
class SpatialIndex {
public:
    SpatialIndex(const std::vector<Item>& items, Rect map, float reach)
        : items_(items), reach_(reach), index_(map, cell_size) {
        for (int item = 0; item < std::ssize(items); ++item) {
            index_.add(item, shape_of(item).bounds);
        }
    }

    /// The items that can change the picture within `area`, in their original order.
    [[nodiscard]] std::vector<const Item*> affecting(Rect area) const {
        const Rect nearby = grown(area, reach_);
        std::vector<const Item*> found;
        for (const int item : index_.items_in(nearby)) {
            const level::Shape& shape = shape_of(item);
            if (!shape.outlines.empty() && overlap(shape.bounds, nearby)) {
                found.push_back(&items_[item]);
            }
        }
        return found;
    }

private:
    static constexpr float cell_size = 16;

    [[nodiscard]] const level::Shape& shape_of(int item) const {
        if constexpr (std::is_same_v<Item, level::Shape>) {
            return items_[item];
        } else {
            return items_[item].shape;
        }
    }

    std::span<const Item> items_;
    float reach_;
    GridIndex index_;
};

}  // namespace nightjar::scenery
