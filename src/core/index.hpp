#pragma once

#include <iterator>
#include <string_view>
#include <vector>

namespace nightjar {

/// Objects refer to each other by index in a list. This index means no object.
constexpr int none = -1;

template <class List>
constexpr int count_of(const List& list) {
    return static_cast<int>(std::size(list));
}

/// The index of the first item that passes `test`, or `none`.
template <class List, class Test>
int find_index(const List& list, Test test) {
    for (int index = 0; index < count_of(list); ++index) {
        if (test(list[index])) {
            return index;
        }
    }
    return none;
}

template <class List>
int index_of_id(const List& list, std::string_view id) {
    return find_index(list, [id](const auto& item) { return item.id == id; });
}

/// The indices of the items that pass `test`, in order.
template <class List, class Test>
std::vector<int> indices_where(const List& list, Test test) {
    std::vector<int> indices;
    for (int index = 0; index < count_of(list); ++index) {
        if (test(list[index])) {
            indices.push_back(index);
        }
    }
    return indices;
}

}  // namespace nightjar
