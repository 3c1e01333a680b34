#pragma once

#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// Wears wheel ruts into a track whose shape is a line. `place` is the part of the canvas near it.
void paint_ruts(Canvas& canvas, const PixelWindow& place, const Shape& track);

}  // namespace nightjar::scenery
