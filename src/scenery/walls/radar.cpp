// A radar dish, tipped a little on its turntable.

#include "scenery/painter.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float largest_dish = 5;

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

void paint_dish(const WallContext& wall) {
    stand_on_plinth(wall, largest_dish, 12, [&](Vec2 centre, float radius) {
        const Vec2 aim = direction_of(random_at(centre).between(-70, 70));
        const Vec2 bowl_centre = centre + aim * (0.14F * radius);
        const float bowl_radius = 0.85F * radius;
        const Shape bowl = circle_shape(bowl_centre, bowl_radius);
        paint_turntable(wall.canvas, centre, radius, aim);
        paint_bowl(wall.for_part(bowl, wall.color), bowl_centre, bowl_radius);
        paint_feed(wall.canvas, bowl_centre, bowl_radius, aim);
    });
}

}  // namespace nightjar::scenery
