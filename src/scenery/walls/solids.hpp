#pragma once

// Small lit solids that several styles are built from.

#include "scenery/walls/job.hpp"

namespace nightjar::scenery {

/// A dark line round the wall, which parts it from ground of any colour.
void paint_outline(const Job& job);

/// A flat-topped block, with a bright edge towards the moon and a dark one away from it.
void paint_block(Canvas& canvas, const Plot& plot, Color color, float corner_radius = 0);

/// The shadow that something `height` tall casts on what it stands on.
void paint_shade(Canvas& canvas, const Plot& plot, float height);

/// A block that stands `height` above its surroundings, and shades them.
void paint_raised_block(Canvas& canvas, const Plot& plot, Color color, float height);

/// Something soft and rounded, like a full sack.
void paint_cushion(Canvas& canvas, const Plot& plot, Color color, float corner_radius);

/// A round cap or lid with a raised rim.
void paint_lid(Canvas& canvas, Vec2 centre, float radius, Color color);

/// Something rounded, in `ribs` segments if there are any.
void paint_dome(Canvas& canvas, Vec2 centre, float radius, Color color, int ribs);

/// The colour of curved metal, whose `slope` runs from zero on top to a length of 1 at the side.
Color polished(Color color, Vec2 slope);

/// A boiler or pipe that lies along the plot.
void paint_cylinder(Canvas& canvas, const Plot& plot, Color color);

/// A pole or bar with a dark edge.
void paint_strut(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color);

/// Glass that catches the moon.
void paint_pane(Canvas& canvas, const Plot& pane);

/// Bars across the plot, about `spacing` apart.
void paint_slats(Canvas& canvas, const Plot& plot, float spacing, Color color);

Shape shape_of(const Plot& plot);

/// The plot of a vehicle, which faces east or south before its rect is turned.
Plot facing_forward(const Shape& rect);

/// The colour made randomly lighter or darker, by at most `amount` of itself.
Color varied(Color color, Random& random, float amount);

}  // namespace nightjar::scenery
