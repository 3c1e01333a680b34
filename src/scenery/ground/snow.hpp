#pragma once

// Snow and ice on the ground and the water.

#include "level/terrain.hpp"
#include "scenery/drawing/soft_mask.hpp"

namespace nightjar::scenery {

/// Shades the snow under `cover` into low dunes.
void paint_dunes(Canvas& canvas, const SoftMask& cover);

/// Blows streaks of powder over the bare ground under `cover`.
void paint_powder(Canvas& canvas, const SoftMask& cover);

/// Heaps snow against the walls, mostly on the side that faces the wind.
void paint_snowdrifts(Canvas& canvas, std::span<const level::Wall* const> walls);

/// Scatters broken ice over water, in pieces too small to be taken for a way across.
void paint_floes(Canvas& canvas, const level::Shape& water);

}  // namespace nightjar::scenery
