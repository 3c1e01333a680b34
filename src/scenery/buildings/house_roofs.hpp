#pragma once

#include "scenery/footing.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// Paints the roofs of buildings that can be entered, on an empty canvas. It is left with alpha
/// that is not premultiplied, so nothing more can be drawn on it.
void paint_house_roofs(Canvas& canvas, FoliagePainter& foliage,
                       std::span<const PlacedRoof* const> roofs, bool is_snowy);

}  // namespace nightjar::scenery
