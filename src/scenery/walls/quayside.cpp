// Bollards and lighthouses. Both are round, so on any other shape they stand on a stone plinth.

#include "scenery/painter.hpp"
#include "scenery/walls/relief.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr float largest_bollard = 0.6F;
constexpr Color signal_red = rgb(0xf04c38);

/// Calls `paint` with the centre and radius of each thing that fits, about `spacing` apart.
void stand_on_plinth(const Job& job, float largest, float spacing,
                     const std::function<void(Vec2, float)>& paint) {
    const Shape& shape = job.shape;
    if (shape.kind == ShapeKind::circle && shape.width <= 2 * largest) {
        paint(shape.points.front(), shape.width / 2);
        return;
    }
    paint_stone(job.in_color(rgb(0xd8d4c8)));
    const Rect nearby = grown(job.canvas.visible(), 2 * largest);
    for (const Plot& plot : plots_over(shape, nearby)) {
        for (const Plot& bay : cells_of(plot, {spacing, spacing}, Bond::stacked, nearby)) {
            const float radius = 0.7F * std::min(depth_in(shape, bay.centre), largest);
            if (radius > largest / 8) {
                job.canvas.glow(bay.centre - to_moon * (radius / 2), radius * 1.5F, ink);
                paint(bay.centre, radius);
            }
        }
    }
}

/// Something rounded, in `ribs` segments if there are any.
void paint_dome(Canvas& canvas, Vec2 centre, float radius, Color color, int ribs) {
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, circle_shape(centre, radius), Ends::hipped, [&](const Spot& spot) {
        const Vec2 slope = (spot.point - centre) / radius;
        const float shine = ramp(0.5F, 0, distance(slope, to_moon * 0.45F));
        return mix(lit(color, slope), glint, 0.45F * shine);
    });
    for (int rib = 0; rib < ribs; ++rib) {
        const float heading = full_turn * static_cast<float>(rib) / static_cast<float>(ribs);
        canvas.line(centre, centre + direction_of(heading) * radius, 0.03F, faded(ink, 0.35F));
    }
}

/// From above: the tapering, whitewashed tower, its gallery, and the lantern under a red dome.
void paint_tower(Canvas& canvas, Vec2 centre, float radius, Color white) {
    constexpr int post_count = 16;
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, circle_shape(centre, radius), Ends::hipped, [&](const Spot& spot) {
        const Brick stone = brick_at({spot.along, spot.depth}, {0.8F, 0.22F}, 0.5F);
        const float tone = 0.85F + 0.04F * stone.variation - 0.07F * clouds(spot.point, 0.6F) -
                           0.16F * spot.within(0.015F, stone.to_joint);
        return lit(dimmed(white, tone), spot.outward * 0.75F);
    });
    const float gallery = 0.62F * radius;
    canvas.glow(centre - to_moon * (0.2F * radius), gallery * 1.3F, ink);
    canvas.disc(centre, gallery, rgb(0x485058));
    canvas.ring(centre, gallery, 0.03F * radius, signal_red);
    canvas.disc(centre, 0.46F * radius, rgb(0xfff0a8));
    for (int post = 0; post < post_count; ++post) {
        const Vec2 outward = direction_of(full_turn * static_cast<float>(post) / post_count);
        canvas.disc(centre + outward * gallery, 0.03F * radius, white);
        canvas.line(centre, centre + outward * (0.46F * radius), 0.015F * radius, ink);
    }
    paint_dome(canvas, centre, 0.36F * radius, signal_red, post_count / 2);
    paint_dome(canvas, centre, 0.07F * radius, rgb(0xf0d070), 0);
}

}  // namespace

void paint_bollards(const Job& job) {
    stand_on_plinth(job, largest_bollard, 1.8F, [&](Vec2 centre, float radius) {
        paint_lid(job.canvas, centre, radius, dimmed(job.color, 0.8F));
        job.canvas.ring(centre, 0.68F * radius, 0.2F * radius, rgb(0xf0d8a0));
        paint_dome(job.canvas, centre, 0.56F * radius, job.color, 0);
    });
}

void paint_lighthouse(const Job& job) {
    stand_on_plinth(job, widest_lighthouse / 2, 24, [&](Vec2 centre, float radius) {
        paint_tower(job.canvas, centre, radius, job.color);
    });
}

}  // namespace nightjar::scenery
