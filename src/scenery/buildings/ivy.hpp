#pragma once

#include "scenery/drawing/canvas.hpp"
#include "scenery/layout.hpp"

namespace nightjar::scenery {

/// Paints a creeper with broad blue-green and red leaves, so that nobody mistakes it for a bush.
void paint_ivy(Canvas& canvas, const Crossing& ivy, bool is_frosted);

}  // namespace nightjar::scenery
