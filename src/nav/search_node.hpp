#pragma once

#include <optional>
#include <queue>
#include <utility>

#include "nav/mesh_tile.hpp"

namespace nightjar::nav {

/// The directions from `first` clockwise to `last`: less than half a turn.
struct Wedge {
    MeshPoint first;
    MeshPoint last;

    [[nodiscard]] bool holds(MeshPoint direction) const {
        return cross(first, direction) >= 0 && cross(direction, last) >= 0;
    }
};

struct SearchNode {
    enum class Kind { cross_triangle, round_corner, arrive };

    Kind kind;
    /// Where the string last bent.
    int bend;
    /// The edge by which a view enters a triangle, or one that starts at a corner.
    HalfEdge edge = {};
    Wedge wedge = {};
    /// An arrival is at the far end of this link, or else at the goal.
    int link = none;
};

/// The nodes that wait, to be taken in order of their estimates.
class OpenList {
public:
    [[nodiscard]] bool empty() const { return heap_.empty() && !best_; }

    /// The estimate is a lower bound on any path by that node, apart from the heuristic's weight.
    void push(double estimate, const SearchNode& node) {
        Entry entry{estimate, count_of(nodes_)};
        nodes_.push_back(node);
        if (!best_ && (heap_.empty() || entry < heap_.top())) {
            best_ = entry;
            return;
        }
        if (best_ && entry < *best_) {
            std::swap(entry, *best_);
        }
        heap_.push(entry);
    }

    /// The list must not be empty.
    [[nodiscard]] double least_estimate() const { return (best_ ? *best_ : heap_.top()).first; }

    SearchNode pop() {
        if (!best_) {
            best_ = heap_.top();
            heap_.pop();
        }
        return nodes_[std::exchange(best_, std::nullopt)->second];
    }

private:
    /// An estimate and an index into `nodes_`. The index breaks ties, so that the result does not
    /// depend on the standard library's heap.
    using Entry = std::pair<double, int>;

    std::vector<SearchNode> nodes_;
    /// A view usually goes on as the best of all, and so need not pass through the heap.
    std::optional<Entry> best_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
};

}  // namespace nightjar::nav
