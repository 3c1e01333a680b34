#pragma once

#include "level/terrain.hpp"
#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// Paints deep water, with foam along its shore and round those of the walls that stand in it.
void paint_sea(Canvas& canvas, const Shape& sea, Setting setting,
               std::span<const Wall* const> walls);

}  // namespace nightjar::scenery
