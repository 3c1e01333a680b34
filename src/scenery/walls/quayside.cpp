// Bollards and lighthouses. Both are round, so on any other shape they stand on a stone plinth.

#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {
namespace {

constexpr float largest_bollard = 0.6F;
constexpr Color signal_red = rgb(0xf04c38);

/// From above: the tapering, whitewashed tower, its gallery, and the lantern under a red dome.
void paint_tower(Canvas& canvas, Vec2 centre, float radius, Color white) {
    constexpr int post_count = 16;
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, circle_shape(centre, radius), [&](const ReliefPixel& pixel) {
        const Brick stone = brick_at({pixel.along, pixel.depth}, {0.8F, 0.22F}, 0.5F);
        const float tone = 0.85F + 0.04F * stone.variation - 0.07F * clouds(pixel.point, 0.6F) -
                           0.16F * pixel.coverage(0.015F, stone.to_joint);
        return lit(dimmed(white, tone), pixel.outward * 0.75F);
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

void paint_bollards(const WallContext& wall) {
    stand_on_plinth(wall, largest_bollard, 1.8F, [&](Vec2 centre, float radius) {
        paint_lid(wall.canvas, centre, radius, dimmed(wall.color, 0.8F));
        wall.canvas.ring(centre, 0.68F * radius, 0.2F * radius, rgb(0xf0d8a0));
        paint_dome(wall.canvas, centre, 0.56F * radius, wall.color, 0);
    });
}

void paint_lighthouse(const WallContext& wall) {
    stand_on_plinth(wall, widest_lighthouse / 2, 24, [&](Vec2 centre, float radius) {
        paint_tower(wall.canvas, centre, radius, wall.color);
    });
}

}  // namespace nightjar::scenery
