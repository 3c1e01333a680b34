#pragma once

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar {

/// Outlines that may touch each other, but touch none in any other cluster.
struct Cluster {
    std::vector<Polygon> outlines;
    Rect bounds;
};

/// It goes by boxes round the outlines, each grown by `reach`. So whatever lies inside an outline
/// is in its cluster.
std::vector<Cluster> clusters_of(std::span<const Polygon> outlines, float reach);

}  // namespace nightjar
