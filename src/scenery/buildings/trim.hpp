#pragma once

#include "scenery/drawing/canvas.hpp"
#include "scenery/layout.hpp"

namespace nightjar::scenery {

/// How far in from a terrace's edge its coping, rail or battlements reach, in metres.
constexpr float trim_width = 0.3F;

/// Paints the edges of the terraces at one storey, open where links cross them. The caller clips it
/// to the terraces.
void paint_trim(Canvas& canvas, const Scene& scene, int storey, bool is_snowy);

}  // namespace nightjar::scenery
