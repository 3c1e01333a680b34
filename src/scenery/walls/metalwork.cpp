// Shipping containers, tanks and lorries.

#include <array>

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float longest_cab = 2.6F;

/// A lid with a spoked handwheel.
void paint_hatch(Canvas& canvas, Vec2 centre, float radius, Color color) {
    constexpr Color wheel = rgb(0xb84830);
    canvas.glow(centre - to_moon * (radius * 0.6F), radius * 1.5F, ink);
    paint_lid(canvas, centre, radius, dimmed(color, 0.85F));
    canvas.ring(centre, radius * 0.48F, radius * 0.13F, wheel);
    for (const float heading : {20.0F, 80.0F, 140.0F}) {
        const Vec2 spoke = direction_of(heading) * (radius * 0.48F);
        canvas.line(centre - spoke, centre + spoke, radius * 0.08F, wheel);
    }
}

/// The front of a lorry, which faces along the box.
void paint_cab(Canvas& canvas, const Box& cab, Color color) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.box(cab.part({0.2F, side * 0.42F}, {0.42F, 0.18F}), rubber, 0.06F);
        paint_cushion(canvas, cab.part({0.2F, side * 0.35F}, {0.5F, 0.24F}), color, 0.2F);
        paint_lid(canvas, cab.at(0.41F, side * 0.34F), cab.breadth() * 0.06F, highlight);
    }
    paint_block(canvas, cab.part({0.475F, 0}, {0.05F, 0.98F}), rgb(0xa8aca4));
    const Box bonnet = cab.part({0.2F, 0}, {0.5F, 0.52F});
    paint_cushion(canvas, bonnet, color, 0.14F);
    for (const float seam : {-0.25F, 0.0F, 0.25F}) {
        canvas.line(bonnet.at(-0.3F, seam), bonnet.at(0.35F, seam), 0.025F, faded(ink, 0.35F));
    }
    paint_block(canvas, cab.part({-0.2F, 0}, {0.56F, 0.96F}), dimmed(color, 0.7F), 0.15F);
    for (const float side : {-0.21F, 0.21F}) {
        const Box pane = cab.part({-0.02F, side}, {0.13F, 0.38F});
        canvas.box(pane, rgb(0x78b0d0), 0.04F);
        canvas.line(pane.at(-0.3F, -0.25F), pane.at(0.3F, 0.1F), 0.08F, faded(highlight, 0.7F));
    }
    const Box roof = cab.part({-0.29F, 0}, {0.37F, 0.88F});
    paint_cushion(canvas, roof, dimmed(color, 1.1F), 0.14F);
    paint_lid(canvas, roof.at(0, 0.2F), roof.breadth() * 0.28F, color);
}

}  // namespace

void paint_container(const WallContext& wall) {
    constexpr float rib_spacing = 0.3F;
    constexpr float frame_width = 0.15F;
    const std::array paints{wall.color, rgb(0x4888b8), rgb(0x50a078), rgb(0xe8ac40), rgb(0x64a0a0)};
    const Color color = paints[wall.random().below(std::ssize(paints))];
    const Box box = box_around(wall.shape);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const float phase = fraction_of(box.local(pixel.point).x / rib_spacing);
        const float slope =
            ramp(0.2F, 0, std::abs(phase - 0.25F)) - ramp(0.2F, 0, std::abs(phase - 0.75F));
        const float trough = 0.14F * ramp(0.35F, 0.15F, std::abs(phase - 0.5F));
        const float groove = 0.4F * pixel.coverage(frame_width + 0.05F, pixel.depth);
        const Color ribs = lit(dimmed(color, 1 - trough - groove), box.along * (0.7F * slope));
        const Color frame = lit(color, pixel.outward * 0.5F);
        return rusted(mix(ribs, frame, pixel.coverage(frame_width, pixel.depth)), pixel);
    });
    if (wall.shape.kind == level::ShapeKind::rect && box.breadth() > 1) {
        for (const Vec2 casting : box.inset(0.13F).corners()) {
            paint_block(wall.canvas, {casting, {0.26F, 0.26F}, box.along}, rgb(0xb8b4a8));
            wall.canvas.disc(casting, 0.05F, ink);
        }
    }
    paint_outline(wall);
}

void paint_tank(const WallContext& wall) {
    constexpr float rim_width = 0.16F;
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Brick plate = brick_at({pixel.along, pixel.depth - rim_width}, {1.6F, 1.1F}, 0.5F);
        const Brick stud = block_at(pixel.along, 0.26F);
        const float to_rivet = length({stud.to_joint, pixel.depth - rim_width * 2});
        const float sheen = 0.2F * ramp(0.8F, 1, dot(pixel.outward, to_moon));
        const float seam = pixel.coverage(0.02F, plate.to_joint) + pixel.coverage(0.04F, to_rivet);
        const float tone = 0.92F + sheen + 0.04F * plate.variation - 0.33F * seam;
        const Color top = lit(dimmed(wall.color, tone), pixel.outward * 0.65F);
        const Color rim = lit(mix(wall.color, highlight, 0.3F), pixel.outward * 0.5F);
        return rusted(mix(top, rim, pixel.coverage(rim_width, pixel.depth)), pixel);
    });
    paint_snow_cap(wall, {.cover = 0.8F, .pitch = 0.5F, .rim = 0.45F});
    paint_outline(wall);
    for (const Box& box : boxes_over(wall.shape, wall.canvas.visible())) {
        const float radius = std::min(0.55F, depth_in(wall.shape, box.centre) * 0.3F);
        if (radius > 0.05F) {
            paint_hatch(wall.canvas, box.centre, radius, wall.color);
        }
    }
}

void paint_sheeted_load(const WallContext& wall) {
    // The canvas sags between hoops.
    constexpr float hoop_spacing = 0.75F;
    const Box box = box_around(wall.shape);
    const Color cloth = mix(wall.color, rgb(0xdcd09c), 0.5F);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Vec2 local = box.local(pixel.point);
        const float sag = fraction_of(local.x / hoop_spacing) - 0.5F;
        const float shoulder = ramp(0.45F, 0, pixel.depth);
        const Vec2 tilt = pixel.outward * (0.8F * shoulder) - box.along * (0.65F * sag) +
                          box.across() * (0.6F * local.y / std::max(box.size.y, 1.0F));
        const float hoop = pixel.coverage(0.03F, (0.5F - std::abs(sag)) * hoop_spacing);
        const float crease = noise({local.x * 3, local.y}, 0.45F);
        return lit(dimmed(cloth, 0.95F + 0.15F * hoop + 0.05F * crease - 0.15F * shoulder), tilt);
    });
    paint_snow_cap(wall, {.cover = 0.62F, .pitch = 0.25F, .rim = 0.3F});
    wall.canvas.stroke_outlines(wall.shape.outlines, 0.05F, faded(ink, 0.75F));
}

void paint_truck(const WallContext& wall) {
    const Box lorry = box_around(wall.shape);
    const float cab_share = std::min(0.4F, longest_cab / std::max(lorry.size.x, 1.0F));
    wall.canvas.box(lorry.inset(0.06F), rubber, 0.15F);
    paint_cab(wall.canvas, lorry.part({(1 - cab_share) / 2, 0}, {cab_share, 1}), wall.color);
    const level::Shape bed = shape_of(lorry.part({-cab_share / 2, 0}, {1 - cab_share, 1}));
    paint_sheeted_load(wall.for_part(bed, wall.color));
}

}  // namespace nightjar::scenery
