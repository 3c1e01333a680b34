// Church towers and graves.

#include "scenery/walls/materials.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color limestone = rgb(0xece0c4);
constexpr float largest_spire = 6;
constexpr Vec2 tomb_size{2.2F, 1.1F};

/// A regular polygon with one side facing `along`, at `radius` from its centre.
Shape faceted_shape(Vec2 centre, float radius, Vec2 along, int sides) {
    const float turn = full_turn / static_cast<float>(sides);
    const Vec2 spoke = along * (radius / std::cos(to_radians(turn / 2)));
    Polygon corners;
    for (int side = 0; side < sides; ++side) {
        corners.push_back(centre + rotated(spoke, turn * (static_cast<float>(side) + 0.5F)));
    }
    return polygon_shape(corners);
}

/// The pointed shadow that tells how tall a spire or pinnacle is.
void paint_pointed_shadow(Canvas& canvas, Vec2 centre, float radius) {
    const Vec2 side = right_of(to_moon) * radius;
    const Polygon shadow{centre + side, centre - side, centre - to_moon * (3 * radius)};
    canvas.fill(std::span(&shadow, 1), faded(ink, 0.5F));
}

/// Sheets of green copper in a herringbone, between raised ribs. It is too steep to hold snow.
void paint_spire_roof(const Job& roof, Vec2 tip, float radius) {
    paint_relief(roof.canvas, roof.shape, Ends::hipped, [&](const Spot& spot) {
        const float from_middle = std::abs(cross(spot.outward, spot.point - tip));
        const Brick sheet = block_at(spot.depth + 0.6F * from_middle, 0.36F);
        const float streaks = noise({spot.along * 5, spot.depth}, 0.9F);
        const float climb = 0.74F + 0.3F * ramp(0, radius, spot.depth);
        const float tone = climb + 0.04F * sheet.variation + 0.06F * streaks -
                           0.2F * spot.within(0.025F, sheet.to_joint) -
                           0.2F * ramp(0.2F, 0.06F, spot.to_ridge);
        const Color facet = lit(dimmed(roof.color, tone), spot.outward * 1.15F);
        const Color rib = lit(mix(roof.color, glint, 0.5F), spot.outward * 0.6F);
        return mix(facet, rib, spot.within(0.06F, spot.to_ridge));
    });

    paint_outline(roof);
}

/// A gabled window in the side of the spire, which looks along the plot.
void paint_dormer(Canvas& canvas, const Plot& dormer) {
    canvas.box(dormer.part({0.5F, 0}, {0.25F, 0.8F}), ink);
    for (const float side : {-0.5F, 0.5F}) {
        const Polygon slope{dormer.at(-0.7F, 0), dormer.at(0.5F, 0), dormer.at(0.5F, side),
                            dormer.at(0, side)};
        canvas.fill(std::span(&slope, 1),
                    lit(dimmed(limestone, 0.8F), dormer.across() * (2 * side)));
        canvas.trace(std::span(&slope, 1), 0.03F, faded(ink, 0.6F));
    }
}

void paint_gilt_cross(Canvas& canvas, const Plot& plot) {
    const float bar = 0.13F * plot.size.x;
    canvas.glow(plot.centre - to_moon * (2 * bar), 5 * bar, faded(ink, 0.6F));
    paint_strut(canvas, plot.at(-0.5F, 0), plot.at(0.5F, 0), bar, brass);
    paint_strut(canvas, plot.at(0, -0.5F), plot.at(0, 0.5F), bar, brass);
    paint_dome(canvas, plot.centre, 1.2F * bar, brass, 0);
}

void paint_steeple(const Job& job, const Plot& tower, float radius) {
    const Shape roof = faceted_shape(tower.centre, radius, tower.along, 8);
    paint_pointed_shadow(job.canvas, tower.centre, radius);
    paint_spire_roof(job.for_part(roof, job.color), tower.centre, radius);
    for (const Vec2 outward : {tower.along, tower.across(), -tower.along, -tower.across()}) {
        paint_dormer(job.canvas, {tower.centre + outward * (0.7F * radius),
                                  Vec2{0.26F, 0.26F} * radius, outward});
    }
    paint_gilt_cross(job.canvas, {tower.centre, Vec2{0.42F, 0.42F} * radius, tower.along});
}

void paint_pinnacle(Canvas& canvas, const Plot& base) {
    const float radius = 0.42F * base.size.x;
    paint_pointed_shadow(canvas, base.centre, radius);
    paint_raised_block(canvas, base, dimmed(limestone, 0.7F), 0.3F);
    const Shape point = faceted_shape(base.centre, radius, base.along, 4);
    paint_relief(canvas, point, Ends::hipped, [&](const Spot& spot) {
        const float edge = spot.within(0.02F, spot.to_ridge);
        return lit(dimmed(limestone, 0.85F + 0.2F * edge), spot.outward * 1.2F);
    });
    paint_dome(canvas, base.centre, 0.2F * radius, brass, 0);
}

/// A round-headed slab on a plinth, carved with a cross and a few lines.
void paint_grave(Canvas& canvas, const Plot& grave, Color color) {
    Random random = random_at(grave.centre);
    const Color stone = varied(dimmed(color, 0.92F), random, 0.1F);
    const Color carving = dimmed(stone, 0.3F);
    paint_block(canvas, grave, dimmed(stone, 0.6F));
    const Plot slab = grave.inset(0.1F * grave.breadth());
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

void paint_spire(const Job& job) {
    paint_stone(job.in_color(limestone));
    const Plot tower = plot_around(job.shape);
    const float radius = std::min(0.82F * depth_in(job.shape, tower.centre), largest_spire);
    if (radius < 0.4F) {
        return;
    }
    job.canvas.inside(job.shape, [&] {
        paint_steeple(job, tower, radius);
        const float side = 0.46F * radius;
        for (const Vec2 corner : corners_of(square_around({}, 0.5F))) {
            const Vec2 centre = tower.inset(side / 2).at(corner.x, corner.y);
            if (depth_in(job.shape, centre) > side / 3) {
                paint_pinnacle(job.canvas, {centre, {side, side}, tower.along});
            }
        }
    });
}

void paint_gravestones(const Job& job) {
    Canvas& canvas = job.canvas;
    const std::vector<Plot> plots = job.shape.kind == ShapeKind::rect
                                        ? std::vector{facing_forward(job.shape)}
                                        : plots_over(job.shape, canvas.visible());
    canvas.inside(job.shape, [&] {
        canvas.fill(job.shape.outlines, dimmed(job.color, 0.55F));
        for (const Plot& plot : plots) {
            for (const Plot& grave : cells_of(plot, tomb_size, Bond::stacked, canvas.visible())) {
                paint_grave(canvas, grave, job.color);
            }
        }
    });
    paint_relief(canvas, job.shape, Ends::hipped, [](const Spot& spot) {
        return faded(moss, 0.6F * ramp(0.1F, 0.7F, clouds(spot.point, 0.45F)));
    });
    paint_outline(job);
}

}  // namespace nightjar::scenery
