#pragma once

#include "level/terrain.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// Covers the land outside the map with trees.
void paint_forest(Canvas& canvas, FoliagePainter& foliage, const level::Terrain& terrain,
                  const level::Shape& sea);

/// Fades all that lies outside the map into the dark.
void paint_border_fade(Canvas& canvas, Rect map);

}  // namespace nightjar::scenery
