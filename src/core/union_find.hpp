#pragma once

#include <numeric>
#include <vector>

namespace nightjar {

/// Sorts numbered items into groups, with path halving.
class UnionFind {
public:
    explicit UnionFind(int count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    /// The item that represents this one's group.
    int root_of(int item) {
        while (parents_[item] != item) {
            parents_[item] = parents_[parents_[item]];
            item = parents_[item];
        }
        return item;
    }

    /// Merges two groups, under the first one's root.
    void join(int first, int second) {
        const int root = root_of(first);
        parents_[root_of(second)] = root;
    }

private:
    std::vector<int> parents_;
};

}  // namespace nightjar
