// A stone tower with battlements. On a line it is a curtain wall.

#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float thickest_battlement = 0.65F;
constexpr float merlon_height = 0.7F;
/// A keep narrower than this has no room for turrets.
constexpr float narrowest_turreted = 5.5F;
constexpr float longest_flag = 3.2F;

/// The keep's roof: flagstones sunk inside a low wall, on which the merlons stand.
void paint_wall_walk(const WallContext& wall, float thickness) {
    const Box box = box_around(wall.shape);
    const bool is_round = wall.shape.kind == level::ShapeKind::circle;
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Vec2 place = is_round ? Vec2{pixel.along, pixel.depth} : box.local(pixel.point);
        const Brick slab = brick_at(place, {0.9F, 0.6F}, 0.43F);
        const float tone =
            0.7F + 0.08F * slab.variation - 0.25F * pixel.coverage(0.02F, slab.to_joint);
        const float sill = pixel.coverage(thickness, pixel.depth);
        return weathered(dimmed(wall.color, std::lerp(tone, 0.56F, sill)), pixel, 0.55F);
    });
    paint_snow_cap(wall, {.cover = 0.72F, .pitch = 0.1F, .rim = 2 * thickness});
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const float reach = thickness * (0.4F + 1.5F * std::max(dot(pixel.outward, to_moon), 0.0F));
        const float shadow = ramp(reach, 0, pixel.depth - thickness);
        return faded(ink, 0.55F * shadow * (1 - pixel.coverage(thickness, pixel.depth)));
    });
}

void paint_merlon(const WallContext& wall, const Box& merlon) {
    Random random = random_at(merlon.centre);
    paint_raised_block(wall.canvas, merlon, varied(wall.color, random, 0.1F), merlon_height);
    const Vec2 stain = merlon.centre + random.in_disc(0.2F * merlon.breadth());
    wall.canvas.glow(stain, 0.45F * merlon.breadth(), faded(moss, random.between(0, 0.6F)));
    const float joint = random.between(-0.2F, 0.2F);
    wall.canvas.line(merlon.at(joint, -0.5F), merlon.at(joint, 0.5F), 0.025F, faded(ink, 0.35F));
    if (wall.is_snowy) {
        wall.canvas.box(merlon.inset(0.2F * merlon.breadth()), fresh_snow, 0.12F);
    }
}

/// Merlons are spaced round a whole circle, but along each edge of anything else.
std::vector<Polygon> battlement_runs(const level::Shape& shape) {
    if (shape.kind == level::ShapeKind::circle) {
        return {closed(shape.outlines.front())};
    }
    std::vector<Polygon> runs;
    for (const auto [from, to] : edges_of(shape.outlines)) {
        runs.push_back({from, to});
    }
    return runs;
}

void paint_battlements(const WallContext& wall, float thickness) {
    const Vec2 bay_size{std::max(2.2F * thickness, 0.6F), thickness};
    const Rect nearby = grown(wall.canvas.visible(), merlon_height);
    for (const Polygon& run : battlement_runs(wall.shape)) {
        for (const Box& bay : steps_along(run, bay_size, nearby)) {
            paint_merlon(wall, bay.part({0, 0.5F}, {0.58F, 1}));
        }
    }
}

/// A square of masonry under a cone of slates.
void paint_corner_turret(const WallContext& wall, const Box& turret) {
    constexpr Color slate = rgb(0x98a0c0);
    const float radius = 0.47F * turret.breadth();
    const level::Shape cone = level::circle_shape(turret.centre, radius);
    const WallContext roof = wall.for_part(cone, slate);
    paint_raised_block(wall.canvas, turret, dimmed(wall.color, 0.85F), 1.4F);
    wall.canvas.glow(turret.centre - to_moon * (0.4F * radius), 1.3F * radius, ink);
    paint_relief(wall.canvas, cone, [&](const ReliefPixel& pixel) {
        const Brick tile = brick_at({pixel.along, pixel.depth}, {0.45F, 0.22F}, 0.5F);
        const float tone = 1 + 0.1F * tile.variation - 0.25F * tile.inside.y;
        return lit(dimmed(slate, tone), pixel.outward);
    });
    paint_snow_cap(roof, {.cover = 0.9F, .pitch = 1, .rim = 0.4F});
    paint_outline(roof);
    paint_dome(wall.canvas, turret.centre, 0.1F * radius, brass, 0);
}

void paint_trapdoor(Canvas& canvas, const Box& door) {
    paint_raised_block(canvas, door, dimmed(pale_timber, 0.75F), 0.15F);
    paint_slats(canvas, door.inset(0.06F), 0.22F, faded(ink, 0.22F));
    for (const float side : {-0.28F, 0.28F}) {
        canvas.line(door.at(-0.5F, side), door.at(0.35F, side), 0.07F, rubber);
    }
}

/// A swallow-tailed banner, which streams along the box from a pole at its start.
void paint_flag(Canvas& canvas, const Box& flag) {
    constexpr int step_count = 12;
    constexpr float ripples = 1.7F;
    const auto phase_at = [](float along) { return to_radians(full_turn) * ripples * along; };
    const auto wave_at = [&](float along) { return 0.14F * along * std::sin(phase_at(along)); };
    const auto hem_at = [&](int step, float side) {
        const float along = static_cast<float>(step) / step_count;
        return flag.at(along - 0.5F, wave_at(along) + side);
    };
    const Vec2 notch = flag.at(0.28F, wave_at(0.78F));
    Polygon outline{notch};
    for (int step = step_count; step >= 0; --step) {
        outline.push_back(hem_at(step, 0.5F));
    }
    for (int step = 0; step <= step_count; ++step) {
        outline.push_back(hem_at(step, -0.5F));
    }
    const level::Shape cloth = level::polygon_shape(outline);
    const Vec2 pole = flag.at(-0.5F, 0);
    canvas.fill(cloth.outlines, faded(ink, 0.4F), moon_shadow * (0.35F * flag.size.x));
    canvas.stroke_outlines(cloth.outlines, 0.06F, faded(ink, 0.7F));
    paint_relief(canvas, cloth, [&](const ReliefPixel& pixel) {
        const Vec2 local = flag.local(pixel.point);
        const float along = local.x / flag.size.x + 0.5F;
        const float from_middle = std::abs(local.y - wave_at(along) * flag.size.y);
        const float to_emblem = from_middle + std::abs(along - 0.36F) * flag.size.x * 0.7F;
        const Color dye = mix(warning_red, brass, pixel.coverage(0.32F * flag.size.y, to_emblem));
        return dimmed(dye, 0.95F + 0.2F * std::cos(phase_at(along)));
    });
    paint_strut(canvas, flag.at(-0.5F, -0.6F), flag.at(-0.5F, 0.6F), 0.09F, pale_timber);
    paint_dome(canvas, pole, 0.06F * flag.size.x, brass, 0);
}

void paint_keep_fittings(const WallContext& wall) {
    const Box roof = box_around(wall.shape);
    const float room = depth_in(wall.shape, roof.centre);
    if (wall.shape.kind == level::ShapeKind::rect && roof.breadth() >= narrowest_turreted) {
        const float side = std::min(0.24F * roof.breadth(), 2.6F);
        for (const Vec2 centre : roof.inset(side / 2).corners()) {
            paint_corner_turret(wall, {centre, {side, side}, roof.along});
        }
    }
    if (room > 2.5F) {
        paint_trapdoor(wall.canvas,
                       {roof.centre + Vec2{0.05F, 0.48F} * room, {1.1F, 0.9F}, roof.along});
    }
    if (room > 1) {
        const float fly = std::min(0.85F * room, longest_flag);
        paint_flag(wall.canvas,
                   {roof.centre + Vec2{0.1F, -0.15F} * fly, {fly, 0.5F * fly}, direction_of(75)});
    }
}

}  // namespace

void paint_keep(const WallContext& wall) {
    const float thickness = std::clamp(0.2F * breadth_of(wall.shape), 0.1F, thickest_battlement);
    paint_wall_walk(wall, thickness);
    wall.canvas.clip_to(wall.shape, [&] {
        paint_battlements(wall, thickness);
        paint_keep_fittings(wall);
    });
    paint_outline(wall);
}

}  // namespace nightjar::scenery
