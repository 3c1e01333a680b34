#include "level/clusters.hpp"

#include <algorithm>
#include <numeric>

#include "core/index.hpp"

namespace nightjar::level {
namespace {

/// Union-find with path halving: returns the item that represents `item`'s group.
int find_root(std::vector<int>& parents, int item) {
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

/// Sweeps from west to east, so that each box is compared only with those in its column.
std::vector<int> join_overlapping(const std::vector<Rect>& boxes) {
    std::vector<int> parents(boxes.size());
    std::iota(parents.begin(), parents.end(), 0);
    std::vector<int> order = parents;
    std::ranges::stable_sort(order, {}, [&](int item) { return boxes[item].low.x; });
    for (auto west = order.begin(); west != order.end(); ++west) {
        const Rect box = boxes[*west];
        for (auto east = west + 1; east != order.end() && boxes[*east].low.x <= box.high.x;
             ++east) {
            if (overlap(box, boxes[*east])) {
                const int head = find_root(parents, *west);
                parents[find_root(parents, *east)] = head;
            }
        }
    }
    return parents;
}

}  // namespace

std::vector<Cluster> clusters_of(std::span<const Polygon> outlines, float reach) {
    std::vector<Rect> boxes;
    for (const Polygon& outline : outlines) {
        boxes.push_back(grown(bounds_of(outline), reach));
    }
    std::vector<int> parents = join_overlapping(boxes);
    std::vector<Cluster> clusters(outlines.size());
    for (int item = 0; item < count_of(outlines); ++item) {
        Cluster& cluster = clusters[find_root(parents, item)];
        const Rect so_far = cluster.outlines.empty() ? boxes[item] : cluster.bounds;
        cluster.bounds =
            bounds_of(std::array{so_far.low, so_far.high, boxes[item].low, boxes[item].high});
        cluster.outlines.push_back(outlines[item]);
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.outlines.empty(); });
    return clusters;
}

}  // namespace nightjar::level
