// Arched hangars and huts, and tents.

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

/// An arched building narrower than this is a hut for people.
constexpr float narrowest_hangar = 8;
constexpr float tent_skirt = 0.3F;

/// A point on an arched roof.
struct ArchPoint {
    /// Zero on the crown, and of length 1 at the foot.
    Vec2 slope;
    /// Metres along the building, and over the curve of its roof.
    Vec2 place;
};

/// A rect's roof arches over its long axis. Any other shape's curves up from every edge.
ArchPoint arch_point_at(const level::Shape& shape, const Box& box, float radius,
                        const ReliefPixel& pixel) {
    if (shape.kind != level::ShapeKind::rect) {
        return {pixel.outward * std::max(1 - pixel.depth / radius, 0.0F),
                {pixel.along, pixel.depth}};
    }
    const Vec2 local = box.local(pixel.point);
    const float across = std::clamp(local.y / radius, -1.0F, 1.0F);
    // A little false perspective bows the ribs, so that they read as arches from straight above.
    const float bow = 0.3F * radius * across * across * local.x / std::max(box.size.x, 1.0F);
    return {box.across() * across, {local.x + bow + box.size.x / 2, radius * std::asin(across)}};
}

Color sheeting_color(const ReliefPixel& pixel, const ArchPoint& arch, float bay_length,
                     Color color) {
    const Brick sheet = brick_at(arch.place, {bay_length, 0.7F * bay_length}, 0);
    const float detail = ramp(0.12F, 0.04F, pixel.size);
    const float corrugation = std::abs(fraction_of(arch.place.x / 0.22F) - 0.5F) - 0.25F;
    const float lap = pixel.coverage(0.02F, sheet.to_joint);
    const float streaks = noise({arch.place.x * 6, arch.place.y}, 1.3F);
    const float decay =
        ramp(0.5F, 1.4F, 0.5F * streaks + 0.3F * sheet.variation + 0.7F * length(arch.slope));
    const float tone = 0.92F + 0.05F * sheet.variation + 0.45F * corrugation * detail - 0.18F * lap;
    return dimmed(mix(color, rust, 0.7F * decay), tone);
}

Color arch_color(const WallContext& wall, const ReliefPixel& pixel, const ArchPoint& arch,
                 float bay_length) {
    Color color = sheeting_color(pixel, arch, bay_length, wall.color);
    const float to_rib = block_at(arch.place.x, bay_length).to_joint;
    if (wall.is_snowy) {
        // Snow slides off the steep sides, and lasts longest between the ribs.
        const float steepness = length(arch.slope) + 0.16F * fractal_noise(pixel.point, 1.1F) -
                                0.12F * ramp(0, bay_length / 2, to_rib);
        color = mix(color, fresh_snow, 0.9F * ramp(0.52F, 0.47F, steepness));
    }
    const float half_rib = 0.03F + 0.035F * bay_length;
    color = dimmed(color, 1 - 0.4F * ramp(3.2F * half_rib, half_rib, to_rib));
    color = mix(color, mix(wall.color, highlight, 0.4F), pixel.coverage(half_rib, to_rib));
    return polished(color, arch.slope);
}

/// Ventilators on the crown, rows of rooflights, and a striped beam over the doors at each end.
void paint_hangar_fittings(Canvas& canvas, const Box& roof, float bay_length) {
    const Rect nearby = grown(canvas.visible(), 2);
    for (const Box& bay : cells_of(roof, {bay_length, roof.size.y}, nearby)) {
        if (std::abs(roof.local(bay.centre).x) > roof.size.x / 2 - bay_length) {
            continue;
        }
        for (const float side : {-0.13F, 0.13F}) {
            const Box light = bay.part({0, side}, {0.5F, 0.06F});
            paint_block(canvas, light.inset(-0.1F), bright_steel);
            paint_pane(canvas, light.part({-0.26F, 0}, {0.46F, 1}));
            paint_pane(canvas, light.part({0.26F, 0}, {0.46F, 1}));
        }
        canvas.glow(bay.centre - to_moon * 0.35F, 0.7F, ink);
        paint_dome(canvas, bay.centre, 0.38F, bright_steel, 8);
    }
    for (const float end : {-0.5F, 0.5F}) {
        const Box beam{roof.inset(0.25F).at(end, 0), {roof.size.y, 0.5F}, roof.across()};
        paint_block(canvas, beam, brass);
        paint_slats(canvas, beam, 1.4F, rubber);
    }
}

void paint_stovepipe(Canvas& canvas, Vec2 centre) {
    canvas.glow(centre, 0.7F, faded(ink, 0.6F));
    canvas.line(centre, centre - to_moon * 0.7F, 0.3F, faded(ink, 0.35F));
    paint_lid(canvas, centre, 0.23F, dimmed(bright_steel, 0.7F));
    canvas.disc(centre, 0.11F, ink);
}

/// The colour of a tent `along` metres along its eave. The cloth sags between ropes `bay_length`
/// apart.
Color tent_color(const ReliefPixel& pixel, float along, float bay_length, Color color) {
    const Brick panel = block_at(along, bay_length);
    const float sag = 0.5F - panel.inside.x;
    const float slack = 4 * panel.inside.x * (1 - panel.inside.x);
    const float crease = noise({along * 4, pixel.depth}, 0.6F);
    const Vec2 tilt =
        pixel.outward * 0.8F + right_of(pixel.outward) * (0.6F * sag + 0.12F * crease);
    const float seam =
        std::max(pixel.coverage(0.025F, panel.to_joint), pixel.coverage(0.05F, pixel.to_ridge));
    const float tone = 0.92F + 0.04F * panel.variation - 0.08F * slack + 0.25F * seam;
    const Color roof = lit(dimmed(color, tone + 0.06F * fractal_noise(pixel.point, 0.9F)), tilt);

    // The ropes pull the eave into scallops, and run on over the shaded wall to their pegs.
    const float eave = tent_skirt * (0.7F + 0.55F * slack);
    const Color wall = dimmed(color, 0.5F - 0.25F * ramp(0, eave, pixel.depth));
    const Color below = mix(wall, highlight, pixel.coverage(0.025F, panel.to_joint));
    return mix(roof, below, pixel.coverage(eave, pixel.depth));
}

}  // namespace

void paint_hangar(const WallContext& wall) {
    const Box roof = box_around(wall.shape);
    const float radius = std::max(breadth_of(wall.shape) / 2, 0.1F);
    const float wanted_bay = std::clamp(0.45F * radius, 1.1F, 2.8F);
    const float bay_length =
        std::max(roof.size.x, 1.0F) / std::max(std::round(roof.size.x / wanted_bay), 1.0F);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        return arch_color(wall, pixel, arch_point_at(wall.shape, roof, radius, pixel), bay_length);
    });
    if (wall.shape.kind == level::ShapeKind::rect && roof.breadth() >= narrowest_hangar) {
        paint_hangar_fittings(wall.canvas, roof, bay_length);
    } else if (const Vec2 stove = roof.at(0.22F, 0.08F); depth_in(wall.shape, stove) > 1) {
        paint_stovepipe(wall.canvas, stove);
    }
    paint_outline(wall);
}

void paint_tent(const WallContext& wall) {
    constexpr float rope_spacing = 1.1F;
    Random random = wall.random();
    const Color color = mix(wall.color, rgb(0xc4c078), random.fraction());
    const Box tent = box_around(wall.shape);
    const bool is_round = wall.shape.kind == level::ShapeKind::circle;
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        // Measuring from the middle makes the seams of opposite slopes meet at the ridge.
        const float from_middle = dot(pixel.point - tent.centre, right_of(pixel.outward));
        return tent_color(pixel, is_round ? pixel.along : from_middle, rope_spacing, color);
    });
    paint_snow_cap(wall, {.cover = 0.72F, .pitch = 0.9F, .rim = 0.8F});
    paint_outline(wall);
    const Vec2 half_ridge = tent.along * ((tent.size.x - tent.size.y) / 2);
    for (const Vec2 pole : {tent.centre - half_ridge, tent.centre + half_ridge}) {
        if (depth_in(wall.shape, pole) > 2 * tent_skirt) {
            paint_lid(wall.canvas, pole, 0.13F, pale_timber);
        }
    }
}

}  // namespace nightjar::scenery
