#pragma once

#include <vector>

#include "vision/sight.hpp"

namespace nightjar::vision {

/// Every edge of the region or the cover that faces the eye from within a cone, roughly the nearest
/// first. The list may repeat an edge, and may hold some that narrowly miss.
std::vector<Segment> shortlist_edges(const Region& open, const Cone& cone,
                                     std::span<const Segment> cover);

}  // namespace nightjar::vision
