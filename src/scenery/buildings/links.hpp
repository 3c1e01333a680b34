#pragma once

// Stairs, ladders, ivy and drops.

#include "scenery/drawing/canvas.hpp"
#include "scenery/layout.hpp"

namespace nightjar::scenery {

/// Where a link cuts through the trim of its upper floor.
Box opening_for(const Crossing& crossing);

/// The shadows that a flight of stairs casts on its lower floor.
std::vector<std::vector<Polygon>> stairs_shadows(const Crossing& stairs);

/// Paints the links over the floors' shadows, so that one on a terrace's dark side is still plain.
void paint_links(Canvas& canvas, const Scene& scene, bool is_snowy);

}  // namespace nightjar::scenery
