// Windmills, lighthouses, bollards and radar dishes. All are round, so on any other shape they
// stand on a stone plinth.

#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float largest_mill = 7;
constexpr float largest_bollard = 0.6F;
constexpr float largest_dish = 5;
constexpr int sail_count = 4;
constexpr Color sailcloth = rgb(0xfff8e4);
constexpr Color mill_cap_red = rgb(0xd85c40);
constexpr Color signal_red = rgb(0xf04c38);

/// Fits round objects to any shape. A circle of radius at most `largest` holds one object. Any
/// other shape becomes a stone plinth with several, about `spacing` apart. Calls `paint` with the
/// centre and radius of each.
void stand_on_plinth(const WallContext& wall, float largest, float spacing,
                     const std::function<void(Vec2, float)>& paint) {
    const level::Shape& shape = wall.shape;
    if (shape.kind == level::ShapeKind::circle && shape.width <= 2 * largest) {
        paint(shape.points.front(), shape.width / 2);
        return;
    }
    paint_stone(wall.with_color(rgb(0xd8d4c8)));
    const Rect nearby = grown(wall.canvas.visible(), 2 * largest);
    for (const Box& bay : cells_of(shape, {spacing, spacing}, nearby)) {
        const float radius = 0.7F * std::min(depth_in(shape, bay.centre), largest);
        if (radius > largest / 8) {
            wall.canvas.glow(bay.centre - to_moon * (radius / 2), radius * 1.5F, ink);
            paint(bay.centre, radius);
        }
    }
}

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
    paint_relief(canvas, level::circle_shape(centre, radius), [&](const ReliefPixel& pixel) {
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

/// The sails are laid flat over the base, so that all of the mill is as solid as it looks.
void paint_mill(const WallContext& wall, Vec2 centre, float radius) {
    Canvas& canvas = wall.canvas;
    const level::Shape base = level::circle_shape(centre, radius);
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

/// From above: the tapering, whitewashed tower, its gallery, and the lantern under a red dome.
void paint_tower(Canvas& canvas, Vec2 centre, float radius, Color white) {
    constexpr int post_count = 16;
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, level::circle_shape(centre, radius), [&](const ReliefPixel& pixel) {
        const Brick stone = brick_at({pixel.along, pixel.depth}, {0.8F, 0.22F}, 0.5F);
        const float tone = 0.85F + 0.04F * stone.variation -
                           0.07F * fractal_noise(pixel.point, 0.6F) -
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

void paint_turntable(Canvas& canvas, Vec2 centre, float radius, Vec2 aim) {
    constexpr int tooth_count = 40;
    paint_lid(canvas, centre, radius, dimmed(bright_steel, 0.6F));
    canvas.disc(centre, 0.86F * radius, rubber);
    for (int tooth = 0; tooth < tooth_count; ++tooth) {
        const Vec2 spoke =
            direction_of(full_turn * static_cast<float>(tooth) / tooth_count) * radius;
        canvas.line(centre + spoke * 0.84F, centre + spoke * 0.92F, 0.06F * radius, rubber);
    }
    const Box motor{centre - aim * (0.74F * radius), {0.3F * radius, 0.55F * radius}, aim};
    paint_block(canvas, motor, brass);
    paint_slats(canvas, motor.part({}, {0.8F, 0.7F}), 0.15F, faded(ink, 0.5F));
}

void paint_bowl(const WallContext& bowl, Vec2 centre, float radius) {
    constexpr float panel_count = 16;
    const float panel_width = to_radians(full_turn) * radius / panel_count;
    paint_relief(bowl.canvas, bowl.shape, [&](const ReliefPixel& pixel) {
        const Brick panel = brick_at({pixel.along, pixel.depth}, {panel_width, radius / 3}, 0);
        const float seam = pixel.coverage(0.02F, panel.to_joint);
        // A hollow slopes inwards, so its bright side is the one away from the moon.
        const Vec2 slope = (centre - pixel.point) / radius;
        const Color inside =
            lit(dimmed(bowl.color, 0.8F + 0.03F * panel.variation - 0.25F * seam), slope * 0.85F);
        const bool is_red = fraction_of(pixel.along / (2 * panel_width)) < 0.5F;
        const Color rim = lit(is_red ? warning_red : bowl.color, pixel.outward * 0.2F);
        return mix(inside, rim, pixel.coverage(0.07F * radius, pixel.depth));
    });
    paint_snow_cap(bowl, {.cover = 0.6F, .rim = 0.5F * radius});
    paint_outline(bowl);
}

/// The horn, which three legs hold out in front of the bowl.
void paint_feed(Canvas& canvas, Vec2 centre, float radius, Vec2 aim) {
    const Vec2 horn = centre + aim * (0.3F * radius);
    const Vec2 shadow = centre + moon_shadow * (0.7F * radius);
    paint_lid(canvas, centre, 0.13F * radius, dimmed(bright_steel, 0.7F));
    canvas.disc(shadow, 0.1F * radius, faded(ink, 0.3F));
    for (const float turn : {60.0F, 180.0F, 300.0F}) {
        const Vec2 foot = centre + rotated(aim, turn) * (0.92F * radius);
        canvas.line(foot, shadow, 0.04F * radius, faded(ink, 0.25F));
        paint_strut(canvas, foot, horn, 0.035F * radius, bright_steel);
    }
    paint_dome(canvas, horn, 0.12F * radius, dark_iron, 0);
    paint_dome(canvas, horn, 0.06F * radius, warning_red, 0);
}

}  // namespace

void paint_windmill(const WallContext& wall) {
    stand_on_plinth(wall, largest_mill, 24,
                    [&](Vec2 centre, float radius) { paint_mill(wall, centre, radius); });
}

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

/// The dish is tipped a little on its turntable.
void paint_dish(const WallContext& wall) {
    stand_on_plinth(wall, largest_dish, 12, [&](Vec2 centre, float radius) {
        const Vec2 aim = direction_of(random_at(centre).between(-70, 70));
        const Vec2 bowl_centre = centre + aim * (0.14F * radius);
        const float bowl_radius = 0.85F * radius;
        const level::Shape bowl = level::circle_shape(bowl_centre, bowl_radius);
        paint_turntable(wall.canvas, centre, radius, aim);
        paint_bowl(wall.for_part(bowl, wall.color), bowl_centre, bowl_radius);
        paint_feed(wall.canvas, bowl_centre, bowl_radius, aim);
    });
}

}  // namespace nightjar::scenery
