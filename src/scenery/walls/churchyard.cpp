// Church towers and graves.

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color limestone = rgb(0xece0c4);
constexpr float largest_spire = 6;
constexpr Vec2 tomb_size{2.2F, 1.1F};

/// A regular polygon with one side facing `along`, at `radius` from its centre.
level::Shape faceted_shape(Vec2 centre, float radius, Vec2 along, int sides) {
    const float turn = full_turn / static_cast<float>(sides);
    const Vec2 spoke = along * (radius / std::cos(to_radians(turn / 2)));
    Polygon corners;
    for (int side = 0; side < sides; ++side) {
        corners.push_back(centre + rotated(spoke, turn * (static_cast<float>(side) + 0.5F)));
    }
    return level::polygon_shape(corners);
}

/// The pointed shadow that tells how tall a spire or pinnacle is.
void paint_pointed_shadow(Canvas& canvas, Vec2 centre, float radius) {
    const Vec2 side = right_of(to_moon) * radius;
    const Polygon shadow{centre + side, centre - side, centre - to_moon * (3 * radius)};
    canvas.fill(shadow, faded(ink, 0.5F));
}

/// Sheets of green copper in a herringbone, between raised ribs. A spire is too steep to hold snow.
void paint_spire_roof(const WallContext& roof, Vec2 tip, float radius) {
    paint_relief(roof.canvas, roof.shape, [&](const ReliefPixel& pixel) {
        const float from_middle = std::abs(cross(pixel.outward, pixel.point - tip));
        const Brick sheet = block_at(pixel.depth + 0.6F * from_middle, 0.36F);
        const float streaks = noise({pixel.along * 5, pixel.depth}, 0.9F);
        const float climb = 0.74F + 0.3F * ramp(0, radius, pixel.depth);
        const float tone = climb + 0.04F * sheet.variation + 0.06F * streaks -
                           0.2F * pixel.coverage(0.025F, sheet.to_joint) -
                           0.2F * ramp(0.2F, 0.06F, pixel.to_ridge);
        const Color facet = lit(dimmed(roof.color, tone), pixel.outward * 1.15F);
        const Color rib = lit(mix(roof.color, highlight, 0.5F), pixel.outward * 0.6F);
        return mix(facet, rib, pixel.coverage(0.06F, pixel.to_ridge));
    });

    paint_outline(roof);
}

/// A gabled window in the side of the spire, facing along the box.
void paint_dormer(Canvas& canvas, const Box& dormer) {
    canvas.box(dormer.part({0.5F, 0}, {0.25F, 0.8F}), ink);
    for (const float side : {-0.5F, 0.5F}) {
        const Polygon slope{dormer.at(-0.7F, 0), dormer.at(0.5F, 0), dormer.at(0.5F, side),
                            dormer.at(0, side)};
        canvas.fill(slope, lit(dimmed(limestone, 0.8F), dormer.across() * (2 * side)));
        canvas.stroke_outlines(std::span(&slope, 1), 0.03F, faded(ink, 0.6F));
    }
}

void paint_gilt_cross(Canvas& canvas, const Box& box) {
    const float bar = 0.13F * box.size.x;
    canvas.glow(box.centre - to_moon * (2 * bar), 5 * bar, faded(ink, 0.6F));
    paint_strut(canvas, box.at(-0.5F, 0), box.at(0.5F, 0), bar, brass);
    paint_strut(canvas, box.at(0, -0.5F), box.at(0, 0.5F), bar, brass);
    paint_dome(canvas, box.centre, 1.2F * bar, brass, 0);
}

void paint_steeple(const WallContext& wall, const Box& tower, float radius) {
    const level::Shape roof = faceted_shape(tower.centre, radius, tower.along, 8);
    paint_pointed_shadow(wall.canvas, tower.centre, radius);
    paint_spire_roof(wall.for_part(roof, wall.color), tower.centre, radius);
    for (const Vec2 outward : {tower.along, tower.across(), -tower.along, -tower.across()}) {
        paint_dormer(wall.canvas, {tower.centre + outward * (0.7F * radius),
                                   Vec2{0.26F, 0.26F} * radius, outward});
    }
    paint_gilt_cross(wall.canvas, {tower.centre, Vec2{0.42F, 0.42F} * radius, tower.along});
}

void paint_pinnacle(Canvas& canvas, const Box& base) {
    const float radius = 0.42F * base.size.x;
    paint_pointed_shadow(canvas, base.centre, radius);
    paint_raised_block(canvas, base, dimmed(limestone, 0.7F), 0.3F);
    const level::Shape point = faceted_shape(base.centre, radius, base.along, 4);
    paint_relief(canvas, point, [&](const ReliefPixel& pixel) {
        const float edge = pixel.coverage(0.02F, pixel.to_ridge);
        return lit(dimmed(limestone, 0.85F + 0.2F * edge), pixel.outward * 1.2F);
    });
    paint_dome(canvas, base.centre, 0.2F * radius, brass, 0);
}

/// A round-headed slab on a plinth, carved with a cross and a few lines.
void paint_grave(Canvas& canvas, const Box& grave, Color color) {
    Random random = random_at(grave.centre);
    const Color stone = varied(dimmed(color, 0.92F), random, 0.1F);
    const Color carving = dimmed(stone, 0.3F);
    paint_block(canvas, grave, dimmed(stone, 0.6F));
    const Box slab = grave.inset(0.1F * grave.breadth());
    paint_block(canvas, slab.part({0.25F, 0}, {0.5F, 1}), stone);
    paint_block(canvas, slab, stone, slab.breadth() / 2);
    canvas.box(slab.inset(0.04F).part({0.25F, 0}, {0.5F, 1}), stone);
    const float groove = 0.15F * slab.breadth();
    canvas.line(slab.at(-0.38F, 0), slab.at(0.12F, 0), groove, carving);
    canvas.line(slab.at(-0.21F, -0.3F), slab.at(-0.21F, 0.3F), groove, carving);
    for (const float line : {0.22F, 0.3F, 0.38F}) {
        const float reach = random.between(0.15F, 0.32F);
        canvas.line(slab.at(line, -reach), slab.at(line, reach), groove / 3, faded(carving, 0.7F));
    }
}

}  // namespace

void paint_spire(const WallContext& wall) {
    paint_stone(wall.with_color(limestone));
    const Box tower = box_around(wall.shape);
    const float radius = std::min(0.82F * depth_in(wall.shape, tower.centre), largest_spire);
    if (radius < 0.4F) {
        return;
    }
    wall.canvas.clip_to(wall.shape, [&] {
        paint_steeple(wall, tower, radius);
        const float side = 0.46F * radius;
        for (const Vec2 centre : tower.inset(side / 2).corners()) {
            if (depth_in(wall.shape, centre) > side / 3) {
                paint_pinnacle(wall.canvas, {centre, {side, side}, tower.along});
            }
        }
    });
}

void paint_gravestones(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    const std::vector<Box> boxes = wall.shape.kind == level::ShapeKind::rect
                                       ? std::vector{facing_forward(wall.shape)}
                                       : boxes_over(wall.shape, canvas.visible());
    canvas.clip_to(wall.shape, [&] {
        canvas.fill(wall.shape.outlines, dimmed(wall.color, 0.55F));
        for (const Box& box : boxes) {
            for (const Box& grave : cells_of(box, tomb_size, canvas.visible())) {
                paint_grave(canvas, grave, wall.color);
            }
        }
    });
    paint_relief(canvas, wall.shape, [](const ReliefPixel& pixel) {
        return faded(moss, 0.6F * ramp(0.1F, 0.7F, fractal_noise(pixel.point, 0.45F)));
    });
    paint_outline(wall);
}

}  // namespace nightjar::scenery
