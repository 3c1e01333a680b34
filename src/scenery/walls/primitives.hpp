#pragma once

// The colours, shaded primitives and finishes that several wall styles are built from.

#include "scenery/walls/painters.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {

constexpr Color rust = rgb(0x98542c);
constexpr Color moss = rgb(0x6c8c40);
constexpr Color rubber = rgb(0x24262a);
constexpr Color dark_iron = rgb(0x50545c);
constexpr Color bright_steel = rgb(0xc4ccd0);
constexpr Color brass = rgb(0xffd060);
constexpr Color window_glass = rgb(0x78c0e8);
constexpr Color warning_red = rgb(0xf04830);
constexpr Color pale_timber = rgb(0xe0b47c);
constexpr Color crushed_stone = rgb(0xd8c4a4);

inline Color rusted(Color color, const ReliefPixel& pixel) {
    const float wear = fractal_noise(pixel.point, 0.9F) + 0.25F * ramp(0.4F, 0, pixel.depth);
    return mix(dimmed(color, 1 - 0.06F * wear), rust, 0.55F * ramp(0.35F, 0.85F, wear));
}

inline Color weathered(Color color, const ReliefPixel& pixel, float mossiness) {
    const float damp = fractal_noise(pixel.point, 1.3F);
    const float grain = noise(pixel.point, 0.06F);
    const Color worn = dimmed(color, 1 + 0.05F * grain - 0.1F * damp);
    return mix(worn, moss, mossiness * ramp(0.2F, 0.7F, damp + 0.2F * grain));
}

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

level::Shape shape_of(const Box& box);

/// The box of a vehicle, which faces east or south before its rect is turned.
Box facing_forward(const level::Shape& rect);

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

}  // namespace nightjar::scenery
