#pragma once

#include "level/terrain.hpp"
#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// Paints deep water, with foam along its shore and around any walls that stand in it.
void paint_sea(Canvas& canvas, const level::Shape& sea, level::Setting setting,
               std::span<const level::Wall* const> walls);

/// Marks the edge of the sea in the way that suits the ground beside it: a stone quay, the piles
/// of a jetty, boulders, or a string of floats where the shallows end.
void paint_shore(Canvas& canvas, const level::Shape& sea, const level::Terrain& terrain);

}  // namespace nightjar::scenery
