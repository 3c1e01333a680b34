// A stone tower with battlements. On a line it is a curtain wall.

#include "scenery/painter.hpp"
#include "scenery/snow.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/snow_cap.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr float thickest_battlement = 0.65F;
constexpr float merlon_height = 0.7F;
/// A keep narrower than this has no room for turrets.
constexpr float narrowest_turreted = 5.5F;
constexpr float longest_flag = 3.2F;

/// Flagstones, sunk inside a wall whose top is the floor of the gaps between the merlons.
void paint_wall_walk(const Job& job, float thickness) {
    const Plot plot = plot_around(job.shape);
    const bool is_round = job.shape.kind == ShapeKind::circle;
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        const Vec2 place = is_round ? Vec2{spot.along, spot.depth} : plot.local(spot.point);
        const Brick slab = brick_at(place, {0.9F, 0.6F}, 0.43F);
        const float tone =
            0.7F + 0.08F * slab.variation - 0.25F * spot.within(0.02F, slab.to_joint);
        const float sill = spot.within(thickness, spot.depth);
        return weathered(dimmed(job.color, std::lerp(tone, 0.56F, sill)), spot, 0.55F);
    });
    paint_snow_cap(job, {.cover = 0.72F, .pitch = 0.1F, .rim = 2 * thickness});
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        const float reach = thickness * (0.4F + 1.5F * std::max(dot(spot.outward, to_moon), 0.0F));
        const float shadow = ramp(reach, 0, spot.depth - thickness);
        return faded(ink, 0.55F * shadow * (1 - spot.within(thickness, spot.depth)));
    });
}

void paint_merlon(const Job& job, const Plot& merlon) {
    Random random = random_at(merlon.centre);
    paint_raised_block(job.canvas, merlon, varied(job.color, random, 0.1F), merlon_height);
    const Vec2 stain = merlon.centre + random.in_disc(0.2F * merlon.breadth());
    job.canvas.glow(stain, 0.45F * merlon.breadth(), faded(moss, random.between(0, 0.6F)));
    const float joint = random.between(-0.2F, 0.2F);
    job.canvas.line(merlon.at(joint, -0.5F), merlon.at(joint, 0.5F), 0.025F, faded(ink, 0.35F));
    if (job.is_snowy) {
        job.canvas.box(merlon.inset(0.2F * merlon.breadth()), fresh_snow, 0.12F);
    }
}

/// Merlons are spaced round a whole circle, but along each edge of anything else.
std::vector<Polygon> battlement_runs(const Shape& shape) {
    if (shape.kind == ShapeKind::circle) {
        return {closed(shape.outlines.front())};
    }
    std::vector<Polygon> runs;
    for (const Polygon& outline : shape.outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Segment edge = edge_of(outline, index);
            runs.push_back({edge.from, edge.to});
        }
    }
    return runs;
}

void paint_battlements(const Job& job, float thickness) {
    const Vec2 bay_size{std::max(2.2F * thickness, 0.6F), thickness};
    const Rect nearby = grown(job.canvas.visible(), merlon_height);
    for (const Polygon& run : battlement_runs(job.shape)) {
        for (const Plot& bay : steps_along(run, bay_size, nearby)) {
            paint_merlon(job, bay.part({0, 0.5F}, {0.58F, 1}));
        }
    }
}

/// A square of masonry under a cone of slates.
void paint_corner_turret(const Job& job, const Plot& turret) {
    constexpr Color slate = rgb(0x98a0c0);
    const float radius = 0.47F * turret.breadth();
    const Shape cone = circle_shape(turret.centre, radius);
    const Job roof = job.for_part(cone, slate);
    paint_raised_block(job.canvas, turret, dimmed(job.color, 0.85F), 1.4F);
    job.canvas.glow(turret.centre - to_moon * (0.4F * radius), 1.3F * radius, ink);
    paint_relief(job.canvas, cone, Ends::hipped, [&](const Spot& spot) {
        const Brick tile = brick_at({spot.along, spot.depth}, {0.45F, 0.22F}, 0.5F);
        const float tone = 1 + 0.1F * tile.variation - 0.25F * tile.inside.y;
        return lit(dimmed(slate, tone), spot.outward);
    });
    paint_snow_cap(roof, {.cover = 0.9F, .pitch = 1, .rim = 0.4F});
    paint_outline(roof);
    paint_dome(job.canvas, turret.centre, 0.1F * radius, brass, 0);
}

void paint_trapdoor(Canvas& canvas, const Plot& door) {
    paint_raised_block(canvas, door, dimmed(pale_timber, 0.75F), 0.15F);
    paint_slats(canvas, door.inset(0.06F), 0.22F, faded(ink, 0.22F));
    for (const float side : {-0.28F, 0.28F}) {
        canvas.line(door.at(-0.5F, side), door.at(0.35F, side), 0.07F, rubber);
    }
}

/// A swallow-tailed banner, which streams along the plot from a pole at its start.
void paint_flag(Canvas& canvas, const Plot& flag) {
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
    const Shape cloth = polygon_shape(outline);
    const Vec2 pole = flag.at(-0.5F, 0);
    canvas.fill(cloth.outlines, faded(ink, 0.4F), moon_shadow * (0.35F * flag.size.x));
    canvas.trace(cloth.outlines, 0.06F, faded(ink, 0.7F));
    paint_relief(canvas, cloth, Ends::hipped, [&](const Spot& spot) {
        const Vec2 local = flag.local(spot.point);
        const float along = local.x / flag.size.x + 0.5F;
        const float from_middle = std::abs(local.y - wave_at(along) * flag.size.y);
        const float to_emblem = from_middle + std::abs(along - 0.36F) * flag.size.x * 0.7F;
        const Color dye = mix(warning_red, brass, spot.within(0.32F * flag.size.y, to_emblem));
        return dimmed(dye, 0.95F + 0.2F * std::cos(phase_at(along)));
    });
    paint_strut(canvas, flag.at(-0.5F, -0.6F), flag.at(-0.5F, 0.6F), 0.09F, pale_timber);
    paint_dome(canvas, pole, 0.06F * flag.size.x, brass, 0);
}

void paint_keep_fittings(const Job& job) {
    const Plot roof = plot_around(job.shape);
    const float room = depth_in(job.shape, roof.centre);
    if (job.shape.kind == ShapeKind::rect && roof.breadth() >= narrowest_turreted) {
        const float side = std::min(0.24F * roof.breadth(), 2.6F);
        for (const Vec2 corner : corners_of(square_around({}, 0.5F))) {
            const Vec2 centre = roof.inset(side / 2).at(corner.x, corner.y);
            paint_corner_turret(job, {centre, {side, side}, roof.along});
        }
    }
    if (room > 2.5F) {
        paint_trapdoor(job.canvas,
                       {roof.centre + Vec2{0.05F, 0.48F} * room, {1.1F, 0.9F}, roof.along});
    }
    if (room > 1) {
        const float fly = std::min(0.85F * room, longest_flag);
        paint_flag(job.canvas,
                   {roof.centre + Vec2{0.1F, -0.15F} * fly, {fly, 0.5F * fly}, direction_of(75)});
    }
}

}  // namespace

void paint_keep(const Job& job) {
    const float thickness = std::clamp(0.2F * breadth_of(job.shape), 0.1F, thickest_battlement);
    paint_wall_walk(job, thickness);
    job.canvas.inside(job.shape, [&] {
        paint_battlements(job, thickness);
        paint_keep_fittings(job);
    });
    paint_outline(job);
}

}  // namespace nightjar::scenery
