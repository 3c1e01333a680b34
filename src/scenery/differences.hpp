#pragma once

#include "level/terrain.hpp"

namespace nightjar::scenery {

/// The dirty rectangles: areas that cover every change in the picture between two terrains.
std::vector<Rect> areas_that_differ(const Terrain& first, const Terrain& second);

}  // namespace nightjar::scenery
