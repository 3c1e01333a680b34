#pragma once

#include "level/terrain.hpp"
#include "scenery/foliage.hpp"

namespace nightjar::scenery {

/// Covers the land outside the map with trees.
void paint_forest(Canvas& canvas, Foliage& foliage, const Terrain& terrain, const Shape& sea);

/// Fades all that lies outside the map into the dark.
void paint_gloom(Canvas& canvas, Rect map);

}  // namespace nightjar::scenery
