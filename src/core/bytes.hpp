#pragma once

#include <vector>

namespace nightjar {

/// The memory that a list owns, with that of any lists in it. Caches are bounded by this.
template <class Item>
std::size_t bytes_in(const std::vector<Item>& list) {
    std::size_t bytes = list.capacity() * sizeof(Item);
    if constexpr (requires(const Item& item) { item.capacity(); }) {
        for (const Item& inner : list) {
            bytes += bytes_in(inner);
        }
    }
    return bytes;
}

}  // namespace nightjar
