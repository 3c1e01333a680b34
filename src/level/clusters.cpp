#include "level/clusters.hpp"

#include <algorithm>
#include <numeric>

#include "core/index.hpp"
#include "core/union_find.hpp"

namespace nightjar::level {
namespace {

/// Sweeps from west to east, so that each box is compared only with those in its column.
UnionFind join_overlapping(const std::vector<Rect>& boxes) {
    UnionFind groups(count_of(boxes));
    std::vector<int> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int item) { return boxes[item].low.x; });
    for (auto west = order.begin(); west != order.end(); ++west) {
        const Rect box = boxes[*west];
        for (auto east = west + 1; east != order.end() && boxes[*east].low.x <= box.high.x;
             ++east) {
            if (overlap(box, boxes[*east])) {
                groups.join(*west, *east);
            }
        }
    }
    return groups;
}

}  // namespace

std::vector<Cluster> clusters_of(std::span<const Polygon> outlines, float reach) {
    std::vector<Rect> boxes;
    for (const Polygon& outline : outlines) {
        boxes.push_back(grown(bounds_of(outline), reach));
    }
    UnionFind groups = join_overlapping(boxes);
    std::vector<Cluster> clusters(outlines.size());
    for (int item = 0; item < count_of(outlines); ++item) {
        Cluster& cluster = clusters[groups.root_of(item)];
        const Rect so_far = cluster.outlines.empty() ? boxes[item] : cluster.bounds;
        cluster.bounds =
            bounds_of(std::array{so_far.low, so_far.high, boxes[item].low, boxes[item].high});
        cluster.outlines.push_back(outlines[item]);
    }
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.outlines.empty(); });
    return clusters;
}

}  // namespace nightjar::level
