// Walls that are piles of separate things.

#include <array>

#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

using UnitPainter = void (*)(Canvas&, const Plot&, Color, Random&);

constexpr Vec2 bag_size{0.62F, 0.38F};
constexpr Color cut_wood = rgb(0xfce4ac);

void paint_unit(const Job& job, const Plot& unit, UnitPainter paint) {
    if (overlap(square_around(unit.centre, length(unit.size) * 0.6F), job.canvas.visible())) {
        Random random = random_at(unit.centre);
        paint(job.canvas, unit, varied(job.color, random, 0.1F), random);
    }
}

/// Packs the shape with units of about `size`, and cuts off whatever sticks out.
void paint_stack(const Job& job, Vec2 size, Bond bond, UnitPainter paint) {
    job.canvas.inside(job.shape, [&] {
        job.canvas.clear(dimmed(job.color, 0.28F));
        for (const Plot& plot : plots_over(job.shape, job.canvas.visible())) {
            for (const Plot& unit : cells_of(plot, size, bond, job.canvas.visible())) {
                paint_unit(job, unit, paint);
            }
        }
    });
    paint_outline(job);
}

/// Short streaks that run along the plot, like straw or bark.
void paint_fibres(Canvas& canvas, const Plot& plot, Color color, int count, Random& random) {
    for (int fibre = 0; fibre < count && canvas.shows(0.05F); ++fibre) {
        const float along = random.between(-0.36F, 0.36F);
        const float across = random.between(-0.4F, 0.4F);
        const Vec2 reach = (plot.along * 0.12F + random.in_disc(0.04F)) * plot.size.x;
        const Vec2 middle = plot.at(along, across);
        canvas.line(middle - reach, middle + reach, 0.025F, varied(color, random, 0.3F));
    }
}

void paint_crate(Canvas& canvas, const Plot& unit, Color color, Random& random) {
    if (!canvas.shows(0.1F)) {
        paint_block(canvas, unit.inset(0.06F), color);
        return;
    }
    const float batten = std::min(0.15F, unit.breadth() * 0.14F);
    const Plot lid = unit.inset(batten + 0.02F);
    paint_block(canvas, unit.inset(0.02F), color);
    canvas.box(lid, dimmed(color, 0.35F));
    // Every plank draws its number, seen or not, so that the crate is the same in every piece.
    const Rect whole = square_around(unit.centre, length(unit.size));
    for (const Plot& plank : cells_of(lid, {lid.size.x, 0.22F}, Bond::stacked, whole)) {
        canvas.box(plank.inset(0.014F), varied(dimmed(color, 0.84F), random, 0.1F));
    }
    const float lean = random.below(2) == 0 ? 0.5F : -0.5F;
    const Polygon brace{lid.at(-0.5F, -lean), lid.at(0.5F, lean)};
    canvas.stroke(brace, batten * 1.3F, faded(ink, 0.4F), to_moon * -0.025F);
    canvas.stroke(brace, batten, dimmed(color, 1.06F));
    for (const Vec2 corner : corners_of(square_around({}, 0.5F))) {
        canvas.disc(unit.inset(batten * 0.7F).at(corner.x, corner.y), 0.025F, faded(ink, 0.6F));
    }
}

void paint_bag(Canvas& canvas, const Plot& unit, Color color, Random& random) {
    if (!canvas.shows(0.1F)) {
        canvas.box(unit.inset(0.03F), color);
        return;
    }
    const Plot bag{unit.centre, unit.size, rotated(unit.along, random.between(-7, 7))};
    paint_cushion(canvas, bag, color, bag.breadth() * 0.4F);
    canvas.line(bag.at(0.33F, -0.28F), bag.at(0.33F, 0.28F), 0.02F, faded(ink, 0.25F));
}

void paint_bale(Canvas& canvas, const Plot& unit, Color color, Random& random) {
    paint_cushion(canvas, unit.inset(0.02F), color, 0.1F);
    paint_fibres(canvas, unit, faded(color, 0.8F), 30, random);
    for (const float twine : {-0.22F, 0.22F}) {
        canvas.line(unit.at(twine, -0.47F), unit.at(twine, 0.47F), 0.035F, rgb(0x7c5020, 0.75F));
    }
}

void paint_log(Canvas& canvas, const Plot& unit, Color color, Random& random) {
    const float shortfall = random.between(0, 0.07F);
    const Plot log =
        unit.part({random.between(-0.5F, 0.5F) * shortfall, 0}, {1 - shortfall, 0.94F});
    paint_cushion(canvas, log, color, 0.04F);
    paint_fibres(canvas, log.part({}, {0.9F, 0.7F}), faded(dimmed(color, 0.55F), 0.5F), 4, random);
    for (const float end : {-0.5F, 0.5F}) {
        const Plot cut{log.inset(0.06F).at(end, 0), {0.13F, log.size.y * 0.92F}, log.along};
        canvas.box(cut, cut_wood, 1);
    }
}

void paint_barrel(Canvas& canvas, const Plot& unit, Color color, Random& random) {
    const std::array paints{color, rgb(0xf09068), rgb(0x98bcd4), rgb(0xe8cc80)};
    // Barrels that stand together mostly came in the same delivery.
    const float delivery = 2 + 1.99F * noise(unit.centre, 3);
    const Color paint = varied(paints[round_down(delivery)], random, 0.08F);
    const float radius = unit.breadth() / 2;
    const Vec2 bung = unit.centre + direction_of(random.between(0, full_turn)) * (radius * 0.45F);
    paint_lid(canvas, unit.centre, radius, paint);
    canvas.ring(unit.centre, radius * 0.25F, 0.02F, faded(ink, 0.2F));
    canvas.disc(bung, radius * 0.14F, dimmed(paint, 0.35F));
    canvas.disc(bung, radius * 0.07F, glint);
}

/// Lays a row of bags along a path, `offset` to the right of it.
void paint_bag_row(const Job& job, const Polygon& path, float offset, float width, float lag) {
    const Rect nearby = grown(job.canvas.visible(), std::abs(offset));
    for (const Plot& step : steps_along(path, {bag_size.x, width}, nearby, lag)) {
        const Plot bag = step.moved(step.across() * offset);
        const bool overhangs = lag > 0 && !contains(job.shape, bag.at(0.3F, 0));
        if (!overhangs) {
            paint_unit(job, bag, paint_bag);
        }
    }
}

bool is_lone_barrel(const Shape& shape) {
    return shape.kind == ShapeKind::circle && shape.width < 1.6F;
}

}  // namespace

void paint_crates(const Job& job) {
    paint_stack(job, {1.45F, 1.45F}, Bond::stacked, paint_crate);
}

void paint_sandbags(const Job& job) {
    const Shape& shape = job.shape;
    if (shape.kind == ShapeKind::line && shape.width < 4 * bag_size.y) {
        const int rows = std::max(1, round_down(shape.width / bag_size.y + 0.5F));
        const float width = shape.width / static_cast<float>(rows);
        job.canvas.fill(shape.outlines, dimmed(job.color, 0.35F));
        for (int row = 0; row < rows; ++row) {
            const float offset = (static_cast<float>(row) + 0.5F) * width - shape.width / 2;
            paint_bag_row(job, shape.points, offset, width, 0);
        }
        if (rows > 1) {
            paint_bag_row(job, shape.points, 0, width, 0.49F);
        }
        return;
    }
    paint_stack(job, bag_size, Bond::staggered, paint_bag);
    if (shape.kind != ShapeKind::rect && plot_around(shape).breadth() > 2 * bag_size.y) {
        // A border of whole bags hides the ones that the outline cut through.
        for (const Polygon& outline : shape.outlines) {
            paint_bag_row(job, closed(outline), bag_size.y / 2, bag_size.y, 0);
        }
    }
}

void paint_hay(const Job& job) {
    paint_stack(job, {1.15F, 0.7F}, Bond::stacked, paint_bale);
}

void paint_logs(const Job& job) {
    paint_stack(job, {3.4F, 0.3F}, Bond::stacked, paint_log);
}

void paint_barrels(const Job& job) {
    if (is_lone_barrel(job.shape)) {
        paint_unit(job, plot_around(job.shape), paint_barrel);
        return;
    }
    // The pallet shows the true outline, which round barrels cannot fill.
    const Job pallet = job.in_color(rgb(0x907048));
    paint_stack(pallet, {3, 0.2F}, Bond::stacked,
                [](Canvas& canvas, const Plot& plank, Color color, Random&) {
                    canvas.box(plank.inset(0.02F), color);
                });
    for (const Plot& plot : plots_over(job.shape, job.canvas.visible())) {
        for (const Plot& unit : cells_of(plot, {0.7F, 0.7F}, Bond::stacked, job.canvas.visible())) {
            if (depth_in(job.shape, unit.centre) > unit.breadth() * 0.3F) {
                paint_unit(job, unit, paint_barrel);
            }
        }
    }
}

}  // namespace nightjar::scenery
