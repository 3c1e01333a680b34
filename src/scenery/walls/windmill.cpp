// A tower mill. Its sails are laid flat over the base, so that all of it is as solid as it looks.

#include "scenery/painter.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float largest_mill = 7;
constexpr int sail_count = 4;
constexpr Color sailcloth = rgb(0xfff8e4);
constexpr Color mill_cap_red = rgb(0xd85c40);

/// Courses of stone that lean inwards.
void paint_mill_base(const WallContext& base) {
    paint_relief(base.canvas, base.shape, [&](const ReliefPixel& pixel) {
        const Brick stone = brick_at({pixel.along, pixel.depth}, {0.85F, 0.36F}, 0.5F);
        const float footing = pixel.coverage(0.36F, pixel.depth);
        const float joint = pixel.coverage(0.02F, stone.to_joint);
        const float tone = 0.7F + 0.25F * footing + 0.09F * stone.variation - 0.28F * joint;
        return weathered(lit(dimmed(base.color, tone), pixel.outward * 0.7F), pixel, 0.5F);
    });
    paint_snow_cap(base, {.cover = 0.45F, .pitch = 0.6F, .rim = 0.4F});
    paint_outline(base);
}

/// The railed wooden stage from which the miller reaches the sails.
void paint_mill_stage(Canvas& canvas, Vec2 centre, float radius) {
    constexpr int rail_posts = 20;
    canvas.glow(centre - to_moon * (0.25F * radius), 1.3F * radius, ink);
    paint_relief(canvas, circle_shape(centre, radius), [&](const ReliefPixel& pixel) {
        const Brick plank = block_at(pixel.along, 0.32F);
        const float gap = pixel.coverage(0.025F, plank.to_joint);
        return dimmed(pale_timber, 0.6F + 0.08F * plank.variation - 0.25F * gap);
    });
    canvas.ring(centre, radius, 0.06F * radius, faded(ink, 0.7F));
    canvas.ring(centre, radius, 0.035F * radius, pale_timber);
    for (int post = 0; post < rail_posts; ++post) {
        const Vec2 outward = direction_of(full_turn * static_cast<float>(post) / rail_posts);
        canvas.disc(centre + outward * radius, 0.035F * radius, pale_timber);
    }
}

/// The frame of a sail lies to one side of its stock.
Box sail_frame(Vec2 hub, float radius, Vec2 outward) {
    const Box mill{hub, {radius, radius}, outward};
    return mill.part({0.585F, 0.115F}, {0.69F, 0.27F});
}

void paint_sail(Canvas& canvas, Vec2 hub, const Box& frame) {
    constexpr int bar_count = 9;
    const float bar = 0.04F * frame.size.y;
    const Color lath = dimmed(pale_timber, 0.6F);
    canvas.box(frame.inset(-bar), faded(ink, 0.6F));
    paint_relief(canvas, shape_of(frame), [&](const ReliefPixel& pixel) {
        const Vec2 local = frame.local(pixel.point);
        const Vec2 belly = frame.across() * (0.4F * local.y / std::max(frame.size.y, 0.1F));
        return lit(dimmed(sailcloth, 0.98F + 0.06F * noise(local, 0.5F)), belly);
    });
    for (int index = 0; index <= bar_count; ++index) {
        const float along = static_cast<float>(index) / bar_count - 0.5F;
        canvas.line(frame.at(along, -0.5F), frame.at(along, 0.5F), bar, lath);
    }
    for (const float across : {-0.1F, 0.2F, 0.5F}) {
        canvas.line(frame.at(-0.5F, across), frame.at(0.5F, across), bar, lath);
    }
    paint_strut(canvas, hub, frame.at(0.54F, -0.425F), 3.5F * bar, pale_timber);
}

void paint_mill(const WallContext& wall, Vec2 centre, float radius) {
    Canvas& canvas = wall.canvas;
    const Shape base = circle_shape(centre, radius);
    paint_mill_base(wall.for_part(base, wall.color));
    paint_mill_stage(canvas, centre, 0.6F * radius);
    canvas.glow(centre - to_moon * (0.14F * radius), 0.55F * radius, ink);
    paint_dome(canvas, centre, 0.39F * radius, mill_cap_red, 16);

    const float first_heading = random_at(centre).between(25, 55);
    std::vector<Box> frames;
    for (int sail = 0; sail < sail_count; ++sail) {
        const float heading = first_heading + full_turn * static_cast<float>(sail) / sail_count;
        frames.push_back(sail_frame(centre, radius, direction_of(heading)));
    }
    canvas.clip_to(base, [&] {
        for (const Box& frame : frames) {
            canvas.box(frame.moved(moon_shadow * (0.18F * radius)), faded(ink, 0.5F));
        }
    });
    for (const Box& frame : frames) {
        paint_sail(canvas, centre, frame);
    }
    paint_lid(canvas, centre, 0.09F * radius, dark_iron);
    paint_dome(canvas, centre, 0.04F * radius, brass, 0);
}

}  // namespace

void paint_windmill(const WallContext& wall) {
    stand_on_plinth(wall, largest_mill, 24,
                    [&](Vec2 centre, float radius) { paint_mill(wall, centre, radius); });
}

}  // namespace nightjar::scenery
