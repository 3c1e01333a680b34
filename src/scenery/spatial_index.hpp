#pragma once

#include <span>
#include <vector>

#include "core/grid_index.hpp"
#include "level/shape.hpp"

namespace nightjar::scenery {

/// A list of shapes, or of items that have one, indexed by place. Each paints up to `reach` beyond
/// its shape, plus its own `extra_reach()` if it has that.
template <class Item>
class SpatialIndex {
public:
    SpatialIndex() = default;

    SpatialIndex(std::vector<Item> items, Rect map, float reach)
        : items_(std::move(items)), reach_(reach) {
        if (!items_.empty()) {
            index_ = GridIndex(map, cell_size);
        }
        for (int item = 0; item < std::ssize(items_); ++item) {
            index_.add(item, extent_of(items_[item]));
        }
    }

    [[nodiscard]] std::span<const Item> items() const { return items_; }

    /// The area in which an item can change the picture.
    [[nodiscard]] Rect area_touched_by(const Item& item) const {
        return grown(extent_of(item), reach_);
    }

    /// The items that can change the picture within `area`, in their original order.
    [[nodiscard]] std::vector<const Item*> affecting(Rect area) const {
        const Rect nearby = grown(area, reach_);
        std::vector<const Item*> found;
        for (const int index : index_.items_in(nearby)) {
            const Item& item = items_[index];
            if (!shape_of(&item).outlines.empty() && overlap(extent_of(item), nearby)) {
                found.push_back(&item);
            }
        }
        return found;
    }

private:
    static constexpr float cell_size = 16;

    static const level::Shape& shape_of(const Item* item) {
        if constexpr (std::is_same_v<Item, level::Shape>) {
            return *item;
        } else {
            return item->shape;
        }
    }

    static Rect extent_of(const Item& item) {
        if constexpr (requires { item.extra_reach(); }) {
            return grown(item.shape.bounds, item.extra_reach());
        } else {
            return shape_of(&item).bounds;
        }
    }

    std::vector<Item> items_;
    float reach_ = 0;
    GridIndex index_;
};

}  // namespace nightjar::scenery
