#pragma once

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// Draws the shadows of a fence's posts and strands. `offset` is where the top of a post falls.
void cast_fence_shadow(Canvas& sketch, const Shape& shape, Vec2 offset);

}  // namespace nightjar::scenery
