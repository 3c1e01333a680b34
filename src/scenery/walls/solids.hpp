#pragma once

// Small lit solids that several styles are built from.

#include "scenery/walls/job.hpp"

namespace nightjar::scenery {

/// A dark line round the wall, which parts it from ground of any colour.
void paint_outline(const Job& job);

/// A flat-topped block, with a bright edge towards the moon and a dark one away from it.
void paint_block(Canvas& canvas, const Plot& plot, Color color, float corner_radius = 0);

/// A block that stands `height` above its surroundings, and shades them.
void paint_raised_block(Canvas& canvas, const Plot& plot, Color color, float height);

/// Something soft and rounded, like a full sack.
void paint_cushion(Canvas& canvas, const Plot& plot, Color color, float corner_radius);

/// A round cap or lid with a raised rim.
void paint_lid(Canvas& canvas, Vec2 centre, float radius, Color color);

/// The colour made randomly lighter or darker, by at most `amount` of itself.
Color varied(Color color, Random& random, float amount);

}  // namespace nightjar::scenery
