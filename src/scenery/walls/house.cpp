// The walls and windows of houses.

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float brick_length = 0.38F;
constexpr float usual_course_width = 0.18F;
constexpr Color mortar = rgb(0xe8d8c0);
constexpr Color burnt_brick = rgb(0xa85848);
constexpr float jamb_length = 0.12F;

}  // namespace

void paint_brick(const WallContext& wall) {
    // Courses run in from both faces, so a whole number of them must reach the middle.
    const float half = std::max(breadth_of(wall.shape) / 2, 0.05F);
    const float course = half / std::max(1.0F, std::round(half / usual_course_width));
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Brick brick = brick_at({pixel.along, pixel.depth}, {brick_length, course}, 0.5F);
        const Color clay = dimmed(mix(wall.color, burnt_brick, ramp(0.2F, 1, brick.variation)),
                                  1 + 0.08F * brick.variation);
        const float joint = pixel.coverage(0.016F, brick.to_joint) * ramp(0.2F, 0.02F, pixel.size);
        const Vec2 bevel = pixel.outward * (0.7F * pixel.coverage(0.06F, pixel.depth));
        return lit(weathered(mix(clay, mortar, 0.8F * joint), pixel, 0), bevel);
    });
    paint_outline(wall);
}

void paint_window(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    canvas.clip_to(wall.shape, [&] {
        canvas.clear(dimmed(wall.color, 0.86F));
        for (const Box& sill : boxes_over(wall.shape, canvas.visible())) {
            paint_block(canvas, sill, dimmed(wall.color, 0.92F));
            // The groove in which the game draws the panes.
            canvas.box(sill.part({}, {1, 0.3F}), rgb(0x687888));
            const float share = std::min(jamb_length / sill.size.x, 0.2F);
            for (const float end : {-1.0F, 1.0F}) {
                const Box jamb = sill.part({end * (1 - share) / 2, 0}, {share, 1});
                paint_raised_block(canvas, jamb, wall.color, 0.1F);
            }
        }
    });
    paint_outline(wall);
}

}  // namespace nightjar::scenery
