// Walls that are piles of separate things.

#include <array>

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

using UnitPainter = void (*)(Canvas&, const Box&, Color, Random&);

constexpr Vec2 bag_size{0.62F, 0.38F};
constexpr Color cut_wood = rgb(0xfce4ac);

void paint_unit(const WallContext& wall, const Box& unit, UnitPainter paint) {
    if (overlap(square_around(unit.centre, length(unit.size) * 0.6F), wall.canvas.visible())) {
        Random random = random_at(unit.centre);
        paint(wall.canvas, unit, varied(wall.color, random, 0.1F), random);
    }
}

/// Packs the shape with units of about `size`, and cuts off whatever sticks out.
void paint_stack(const WallContext& wall, Vec2 size, UnitPainter paint, Bond bond = Bond::stacked) {
    wall.canvas.clip_to(wall.shape, [&] {
        wall.canvas.clear(dimmed(wall.color, 0.28F));
        for (const Box& unit : cells_of(wall.shape, size, wall.canvas.visible(), bond)) {
            paint_unit(wall, unit, paint);
        }
    });
    paint_outline(wall);
}

/// Short streaks that run along the box, like straw or bark.
void paint_fibres(Canvas& canvas, const Box& box, Color color, int count, Random& random) {
    for (int fibre = 0; fibre < count && canvas.resolves(0.05F); ++fibre) {
        const float along = random.between(-0.36F, 0.36F);
        const float across = random.between(-0.4F, 0.4F);
        const Vec2 reach = (box.along * 0.12F + random.in_disc(0.04F)) * box.size.x;
        const Vec2 middle = box.at(along, across);
        canvas.line(middle - reach, middle + reach, 0.025F, varied(color, random, 0.3F));
    }
}

void paint_crate(Canvas& canvas, const Box& unit, Color color, Random& random) {
    if (!canvas.resolves(0.1F)) {
        paint_block(canvas, unit.inset(0.06F), color);
        return;
    }
    const float batten = std::min(0.15F, unit.breadth() * 0.14F);
    const Box lid = unit.inset(batten + 0.02F);
    paint_block(canvas, unit.inset(0.02F), color);
    canvas.box(lid, dimmed(color, 0.35F));
    // Hidden planks draw random numbers too, so that the crate looks the same in every tile.
    const Rect whole = square_around(unit.centre, length(unit.size));
    for (const Box& plank : cells_of(lid, {lid.size.x, 0.22F}, whole)) {
        canvas.box(plank.inset(0.014F), varied(dimmed(color, 0.84F), random, 0.1F));
    }
    const float lean = random.below(2) == 0 ? 0.5F : -0.5F;
    const Polygon brace{lid.at(-0.5F, -lean), lid.at(0.5F, lean)};
    canvas.stroke(brace, batten * 1.3F, faded(ink, 0.4F), to_moon * -0.025F);
    canvas.stroke(brace, batten, dimmed(color, 1.06F));
    for (const Vec2 corner : unit.inset(batten * 0.7F).corners()) {
        canvas.disc(corner, 0.025F, faded(ink, 0.6F));
    }
}

void paint_bag(Canvas& canvas, const Box& unit, Color color, Random& random) {
    if (!canvas.resolves(0.1F)) {
        canvas.box(unit.inset(0.03F), color);
        return;
    }
    const Box bag{unit.centre, unit.size, rotated(unit.along, random.between(-7, 7))};
    paint_cushion(canvas, bag, color, bag.breadth() * 0.4F);
    canvas.line(bag.at(0.33F, -0.28F), bag.at(0.33F, 0.28F), 0.02F, faded(ink, 0.25F));
}

void paint_bale(Canvas& canvas, const Box& unit, Color color, Random& random) {
    paint_cushion(canvas, unit.inset(0.02F), color, 0.1F);
    paint_fibres(canvas, unit, faded(color, 0.8F), 30, random);
    for (const float twine : {-0.22F, 0.22F}) {
        canvas.line(unit.at(twine, -0.47F), unit.at(twine, 0.47F), 0.035F, rgb(0x7c5020, 0.75F));
    }
}

void paint_log(Canvas& canvas, const Box& unit, Color color, Random& random) {
    const float shortfall = random.between(0, 0.07F);
    const Box log = unit.part({random.between(-0.5F, 0.5F) * shortfall, 0}, {1 - shortfall, 0.94F});
    paint_cushion(canvas, log, color, 0.04F);
    paint_fibres(canvas, log.part({}, {0.9F, 0.7F}), faded(dimmed(color, 0.55F), 0.5F), 4, random);
    for (const float end : {-0.5F, 0.5F}) {
        const Box cut{log.inset(0.06F).at(end, 0), {0.13F, log.size.y * 0.92F}, log.along};
        canvas.box(cut, cut_wood, 1);
    }
}

void paint_barrel(Canvas& canvas, const Box& unit, Color color, Random& random) {
    const std::array paints{color, rgb(0xf09068), rgb(0x98bcd4), rgb(0xe8cc80)};
    // Low-frequency noise gives neighbouring barrels the same colour.
    const float delivery = 2 + 1.99F * noise(unit.centre, 3);
    const Color paint = varied(paints[round_down(delivery)], random, 0.08F);
    const float radius = unit.breadth() / 2;
    const Vec2 bung = unit.centre + direction_of(random.between(0, full_turn)) * (radius * 0.45F);
    paint_lid(canvas, unit.centre, radius, paint);
    canvas.ring(unit.centre, radius * 0.25F, 0.02F, faded(ink, 0.2F));
    canvas.disc(bung, radius * 0.14F, dimmed(paint, 0.35F));
    canvas.disc(bung, radius * 0.07F, highlight);
}

/// Lays a row of bags along a path, `offset` to the right of it.
void paint_bag_row(const WallContext& wall, const Polygon& path, float offset, float width,
                   float lag) {
    const Rect nearby = grown(wall.canvas.visible(), std::abs(offset));
    for (const Box& step : steps_along(path, {bag_size.x, width}, nearby, lag)) {
        const Box bag = step.moved(step.across() * offset);
        const bool overhangs = lag > 0 && !contains(wall.shape, bag.at(0.3F, 0));
        if (!overhangs) {
            paint_unit(wall, bag, paint_bag);
        }
    }
}

bool is_lone_barrel(const level::Shape& shape) {
    return shape.kind == level::ShapeKind::circle && shape.width < 1.6F;
}

}  // namespace

void paint_crates(const WallContext& wall) {
    paint_stack(wall, {1.45F, 1.45F}, paint_crate);
}

void paint_sandbags(const WallContext& wall) {
    const level::Shape& shape = wall.shape;
    if (shape.kind == level::ShapeKind::line && shape.width < 4 * bag_size.y) {
        const int rows = std::max(1, round_down(shape.width / bag_size.y + 0.5F));
        const float width = shape.width / static_cast<float>(rows);
        wall.canvas.fill(shape.outlines, dimmed(wall.color, 0.35F));
        for (int row = 0; row < rows; ++row) {
            const float offset = (static_cast<float>(row) + 0.5F) * width - shape.width / 2;
            paint_bag_row(wall, shape.points, offset, width, 0);
        }
        if (rows > 1) {
            paint_bag_row(wall, shape.points, 0, width, 0.49F);
        }
        return;
    }
    paint_stack(wall, bag_size, paint_bag, Bond::staggered);
    if (shape.kind != level::ShapeKind::rect && box_around(shape).breadth() > 2 * bag_size.y) {
        // A border of whole bags hides the ones that the outline cut through.
        for (const Polygon& outline : shape.outlines) {
            paint_bag_row(wall, closed(outline), bag_size.y / 2, bag_size.y, 0);
        }
    }
}

void paint_hay(const WallContext& wall) {
    paint_stack(wall, {1.15F, 0.7F}, paint_bale);
}

void paint_logs(const WallContext& wall) {
    paint_stack(wall, {3.4F, 0.3F}, paint_log);
}

void paint_barrels(const WallContext& wall) {
    if (is_lone_barrel(wall.shape)) {
        paint_unit(wall, box_around(wall.shape), paint_barrel);
        return;
    }
    // The pallet shows the true outline, which round barrels cannot fill.
    const WallContext pallet = wall.with_color(rgb(0x907048));
    paint_stack(pallet, {3, 0.2F}, [](Canvas& canvas, const Box& plank, Color color, Random&) {
        canvas.box(plank.inset(0.02F), color);
    });
    for (const Box& unit : cells_of(wall.shape, {0.7F, 0.7F}, wall.canvas.visible())) {
        if (depth_in(wall.shape, unit.centre) > unit.breadth() * 0.3F) {
            paint_unit(wall, unit, paint_barrel);
        }
    }
}

}  // namespace nightjar::scenery
