#pragma once

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// Wears wheel ruts into a track whose shape is a line. `place` is the part of the canvas near it.
void paint_ruts(Canvas& canvas, const Window& place, const Shape& track);

}  // namespace nightjar::scenery
