#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace nightjar::tiled {

/// Extends a box over one in the same row that touches it on the right, if there is such a one.
bool extend_rightwards(Rect& box, Rect next);

/// Fewer boxes that cover the same ground, from the top left. Not always the fewest possible.
std::vector<Rect> merged_boxes(std::vector<Rect> boxes);

}  // namespace nightjar::tiled
