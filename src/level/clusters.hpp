#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar::level {

/// Outlines that may touch each other, but touch none in any other cluster.
struct Cluster {
    std::vector<Polygon> outlines;
    Rect bounds;
};

/// Groups outlines whose bounding boxes overlap once grown by `reach` metres. So an outline that
/// lies inside another is in the same cluster.
std::vector<Cluster> clusters_of(std::span<const Polygon> outlines, float reach);

}  // namespace nightjar::level
