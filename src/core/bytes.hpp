#pragma once

#include <vector>

namespace nightjar {

/// The memory that a list owns, with that of any lists in it. Caches are bounded by this.
template <class Item>
std::size_t bytes_in(const std::vector<Item>& list) {
    return list.capacity() * sizeof(Item);
}

template <class Item>
std::size_t bytes_in(const std::vector<std::vector<Item>>& lists) {
    std::size_t bytes = lists.capacity() * sizeof(std::vector<Item>);
    for (const std::vector<Item>& list : lists) {
        bytes += bytes_in(list);
    }
    return bytes;
}

}  // namespace nightjar
