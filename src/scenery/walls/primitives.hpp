#pragma once

// Shaded primitives and finishes that several wall styles are built from.

#include "scenery/walls/painters.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {

/// A dark outline, which separates the wall from ground of any colour.
void paint_outline(const WallContext& wall);

/// A flat-topped block, with a bright edge towards the moon and a dark one away from it.
void paint_block(Canvas& canvas, const Box& box, Color color, float corner_radius = 0);

/// The shadow that something `height` tall casts on what it stands on.
void paint_drop_shadow(Canvas& canvas, const Box& box, float height);

/// A block that stands `height` above its surroundings, and shades them.
void paint_raised_block(Canvas& canvas, const Box& box, Color color, float height);

/// Something soft and rounded, like a full sack.
void paint_cushion(Canvas& canvas, const Box& box, Color color, float corner_radius);

/// A round cap or lid with a raised rim.
void paint_lid(Canvas& canvas, Vec2 centre, float radius, Color color);

/// A dome, divided into `ribs` segments unless that is 0.
void paint_dome(Canvas& canvas, Vec2 centre, float radius, Color color, int ribs);

/// The colour of curved metal, whose `slope` runs from zero on top to a length of 1 at the side.
Color polished(Color color, Vec2 slope);

/// A boiler or pipe that lies along the box.
void paint_cylinder(Canvas& canvas, const Box& box, Color color);

/// A pole or bar with a dark edge.
void paint_strut(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color);

/// A pane of glass with a highlight.
void paint_pane(Canvas& canvas, const Box& pane);

/// Bars across the box, about `spacing` apart.
void paint_slats(Canvas& canvas, const Box& box, float spacing, Color color);

Shape shape_of(const Box& box);

/// The box of a vehicle, which faces east or south before its rect is turned.
Box facing_forward(const Shape& rect);

/// The colour made randomly lighter or darker, by at most `amount` of itself.
Color varied(Color color, Random& random, float amount);

struct SnowCap {
    /// How much of the wall the snow covers, from 0 to 1.
    float cover;
    /// The slope of the surface beneath, which is 0 for a flat top.
    float pitch = 0;
    /// About how many metres of the edge stay bare.
    float rim = 0.2F;
    RoofEnds ends = RoofEnds::hipped;
};

/// In a snowy setting, lays snow on a wall that has been painted. The bare rim keeps the wall's
/// outline and material plain to see.
void paint_snow_cap(const WallContext& wall, const SnowCap& cap);

/// Fits round objects to any shape. A circle of radius at most `largest` holds one object. Any
/// other shape becomes a stone plinth with several, about `spacing` apart. Calls `paint` with the
/// centre and radius of each.
void stand_on_plinth(const WallContext& wall, float largest, float spacing,
                     const std::function<void(Vec2, float)>& paint);

}  // namespace nightjar::scenery
