// Pitched roofs, and what stands on them.

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float pitch = 0.7F;
constexpr float ridge_width = 0.11F;

/// How a roof is covered: with overlapping units, each of which may be rolled into waves.
struct Roofing {
    RoofEnds ends;
    Vec2 unit_size;
    float stagger;
    float variety;
    float waves_per_unit;
    float wave_depth;
    /// Moss or rust, and how much of the roof's own colour it can hide.
    Color growth;
    float growth_strength;
};

constexpr Roofing pantiles{RoofEnds::hipped, {0.3F, 0.4F}, 0, 0.11F, 1, 0.2F, rgb(0x84883c), 0.55F};
constexpr Roofing slates{RoofEnds::gabled, {0.42F, 0.3F}, 0.5F, 0.14F, 0, 0, rgb(0xa4b070), 0.5F};
constexpr Roofing tin{RoofEnds::gabled, {1, 1.9F}, 0, 0.09F, 4, 0.19F, rgb(0xa8643c), 0.8F};

Color unit_color(const ReliefPixel& pixel, const Roofing& roofing, Color color) {
    const Brick unit = brick_at({pixel.along, pixel.depth}, roofing.unit_size, roofing.stagger);
    const float detail = ramp(0.16F, 0.05F, pixel.size);
    const float phase = fraction_of(unit.inside.x * roofing.waves_per_unit);
    const float wave = (1 - 2 * ramp(0, 0.5F, std::abs(phase - 0.5F))) * roofing.wave_depth;
    // Each course lies in the shade of the one above it, and catches the light on its own lip.
    const float to_lap = (1 - unit.inside.y) * roofing.unit_size.y;
    const float lap = 0.07F - 0.14F * unit.inside.y - 0.25F * ramp(0.1F, 0, to_lap);
    const float joint = 0.22F * pixel.coverage(0.016F, unit.to_joint);

    // Rain draws stains out down the slope.
    const float streaks = noise({pixel.along * 5, pixel.depth}, 0.8F);
    const float damp = 0.7F * noise(pixel.point, 2.1F) + 0.25F * streaks;
    const float growth = ramp(0.15F, 0.85F, damp + 0.2F * unit.variation - 0.5F * wave);
    const float tone = 1 + roofing.variety * unit.variation + (wave + lap - joint) * detail;
    return dimmed(mix(color, roofing.growth, growth * roofing.growth_strength), tone);
}

Color roof_color(const ReliefPixel& pixel, const Roofing& roofing, Color color) {
    const float climb = 0.88F + 0.17F * ramp(0, 3, pixel.depth);
    const float beside_ridge = 1 - 0.35F * ramp(ridge_width * 2, ridge_width, pixel.to_ridge);
    const Color slope = dimmed(unit_color(pixel, roofing, color), climb * beside_ridge);
    const Brick cap = block_at(pixel.along, 0.45F);
    const float cap_tone = 1 + 0.06F * cap.variation - 0.3F * pixel.coverage(0.018F, cap.to_joint);
    const Color ridge = lit(dimmed(mix(color, highlight, 0.25F), cap_tone), pixel.outward * 0.35F);
    return mix(lit(slope, pixel.outward * pitch), ridge,
               pixel.coverage(ridge_width, pixel.to_ridge));
}

void paint_roof(const WallContext& wall, const Roofing& roofing) {
    Random random = wall.random();
    const Color color = varied(wall.color, random, 0.08F);
    paint_relief(
        wall.canvas, wall.shape,
        [&](const ReliefPixel& pixel) { return roof_color(pixel, roofing, color); }, roofing.ends);
    paint_snow_cap(wall, {.cover = 0.88F, .pitch = pitch, .rim = 0.55F, .ends = roofing.ends});
    wall.canvas.stroke_outlines(wall.shape.outlines, 0.15F,
                                faded(mix(color, highlight, 0.2F), 0.55F));
    paint_outline(wall);
}

/// Places, about `spacing` apart, where something of this size fits well inside the roof.
std::vector<Box> sites_on(const WallContext& wall, Vec2 size, float spacing) {
    const Rect nearby = grown(wall.canvas.visible(), 2);
    std::vector<Box> sites;
    for (const Box& bay : cells_of(wall.shape, {spacing, 12}, nearby)) {
        Random random = random_at(bay.centre + size);
        const float along = random.between(-0.28F, 0.28F);
        const float side = random.below(2) == 0 ? -0.22F : 0.22F;
        if (depth_in(wall.shape, bay.at(along, side)) > 0.95F) {
            sites.push_back({bay.at(along, side), size, bay.along});
        }
    }
    return sites;
}

void paint_chimneys(const WallContext& wall, Color brickwork) {
    for (const Box& stack : sites_on(wall, {0.95F, 0.62F}, 8)) {
        paint_chimney(wall.canvas, stack, brickwork);
    }
}

void paint_skylights(const WallContext& wall) {
    for (const Box& frame : sites_on(wall, {1.3F, 0.85F}, 5)) {
        paint_raised_block(wall.canvas, frame, rgb(0xd8dcd4), 0.25F);
        for (const float side : {-0.22F, 0.22F}) {
            const Box pane = frame.part({side, 0}, {0.38F, 0.76F});
            wall.canvas.box(pane, rgb(0x34587c));
            wall.canvas.line(pane.at(-0.3F, 0.25F), pane.at(0.25F, -0.35F), 0.13F,
                             rgb(0xc0e8ff, 0.5F));
        }
    }
}

}  // namespace

void paint_chimney(Canvas& canvas, const Box& stack, Color brickwork) {
    paint_raised_block(canvas, stack, brickwork, 1.2F);
    canvas.box(stack.inset(0.1F), dimmed(brickwork, 0.65F));
    for (const float side : {-0.2F, 0.2F}) {
        paint_lid(canvas, stack.at(side, 0), 0.17F, rgb(0xe08850));
        canvas.disc(stack.at(side, 0), 0.09F, ink);
    }
}

void paint_bare_roof(const WallContext& wall, level::RoofStyle style) {
    switch (style) {
        case level::RoofStyle::tile_roof:
            paint_roof(wall, pantiles);
            break;
        case level::RoofStyle::slate_roof:
            paint_roof(wall, slates);
            break;
        case level::RoofStyle::tin_roof:
            paint_roof(wall, tin);
            break;
    }
}

void paint_tile_roof(const WallContext& wall) {
    paint_roof(wall, pantiles);
    paint_chimneys(wall, rgb(0xdcc8a8));
}

void paint_slate_roof(const WallContext& wall) {
    paint_roof(wall, slates);
    paint_chimneys(wall, rgb(0xd0906c));
}

void paint_tin_roof(const WallContext& wall) {
    paint_roof(wall, tin);
    paint_skylights(wall);
}

}  // namespace nightjar::scenery
