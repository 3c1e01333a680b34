#pragma once

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// Paints a whole conifer of radius 1 about the origin. `light` runs from 0 to 1.
void paint_conifer(Canvas& canvas, float light, bool is_snowy);

}  // namespace nightjar::scenery
