#pragma once

#include "scenery/drawing/canvas.hpp"
#include "scenery/layout.hpp"

namespace nightjar::scenery {

/// Paves the platforms of one storey, a little past their edges. The caller clips it to them.
void paint_tops(Canvas& canvas, const Scene& scene, int storey, bool is_snowy);

}  // namespace nightjar::scenery
