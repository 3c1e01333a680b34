#pragma once

#include "level/terrain.hpp"
#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// Marks the edge of the sea in the way that suits the ground beside it: a stone quay, the piles of
/// a jetty, boulders, or a string of floats where the shallows end.
void paint_shore(Canvas& canvas, const Shape& sea, const Terrain& terrain);

}  // namespace nightjar::scenery
