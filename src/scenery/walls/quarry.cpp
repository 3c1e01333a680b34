// Heaps of gravel and sand, and the belts that feed them.

#include "scenery/snow.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color quarry_sand = rgb(0xf0b070);
constexpr float belt_width = 1.3F;
constexpr float roller_spacing = 0.7F;

/// The way that loose stone would run down from a point.
struct Fall {
    Vec2 downhill;
    /// Where it would come to rest. Points that share this lie in one runnel.
    Vec2 foot;
    float below_crest;
};

/// The crest is a ridge along a long plot, which shrinks to a peak on a round one.
Fall fall_from_crest(const Plot& heap, Vec2 point) {
    const Vec2 half_crest = heap.along * (std::max(heap.size.x - heap.size.y, 0.0F) / 2);
    const Vec2 crest =
        nearest_point(Segment{heap.centre - half_crest, heap.centre + half_crest}, point);
    const Vec2 downhill = normalised(point - crest);
    return {downhill, crest + downhill * (heap.breadth() / 2), distance(crest, point)};
}

/// A bank that follows a line has its crest along the middle.
Fall fall_to_edge(const Spot& spot, float width) {
    return {spot.outward, spot.point + spot.outward * spot.depth, width / 2 - spot.depth};
}

/// Comparing two nearby heights lights each stone from one side.
float stone_light(Vec2 point, float size) {
    return noise(point, size) - noise(point + to_moon * (0.4F * size), size);
}

Color scree_color(const Job& job, const Spot& spot, const Fall& fall) {
    const float steepness = 0.85F * ramp(0, 0.18F, fall.below_crest);
    const float furrows = noise(fall.foot, 0.9F) + 0.6F * noise(fall.foot, 0.3F);
    const float runnel = furrows * ramp(0, 1.5F, fall.below_crest);
    const Vec2 tilt = fall.downhill * steepness + right_of(fall.downhill) * (0.25F * runnel);
    // The biggest stones roll furthest.
    const float foot = ramp(1.3F, 0, spot.depth);
    const float stones = std::lerp(0.2F * stone_light(spot.point, 0.11F),
                                   0.4F * stone_light(spot.point, 0.2F), foot);
    const float contact = ramp(0.25F, 0, spot.depth);
    const float tone = 0.84F + stones + 0.05F * runnel - 0.1F * foot - 0.2F * contact;
    const float snow = job.is_snowy ? ramp(0.5F, 0.3F, foot + 0.3F * runnel + stones) : 0;
    return lit(mix(dimmed(job.color, tone), dimmed(fresh_snow, 0.8F), 0.85F * snow), tilt);
}

/// One roller's length of belt, and the stone that rides on it.
void paint_belt_bay(Canvas& canvas, const Plot& bay) {
    constexpr int stone_count = 9;
    for (const float side : {-1.0F, 1.0F}) {
        canvas.box(bay.part({0, side * 0.32F}, {0.22F, 0.09F}), bright_steel);
        canvas.line(bay.at(-0.2F, side * 0.28F), bay.at(0.2F, 0), 0.05F, rubber);
        canvas.disc(bay.at(0, side * 0.44F), 0.035F, faded(ink, 0.7F));
    }
    Random random = random_at(bay.centre);
    const float load = ramp(-1, 0.1F, noise(bay.centre, 1.7F));
    for (int stone = 0; stone < round_down(load * stone_count); ++stone) {
        const float along = random.between(-0.45F, 0.45F);
        const Vec2 place = bay.at(along, random.between(-0.14F, 0.14F));
        const float radius = random.between(0.06F, 0.12F);
        canvas.disc(place - to_moon * 0.03F, radius + 0.015F, faded(ink, 0.7F));
        canvas.disc(place, radius, varied(crushed_stone, random, 0.2F));
    }
}

void paint_belt(Canvas& canvas, const Plot& belt, Color color) {
    constexpr float drum_length = 0.4F;
    paint_block(canvas, belt, color);
    canvas.box(belt.part({}, {1, 0.7F}), ink);
    canvas.box(belt.part({}, {1, 0.58F}), dark_iron);
    // Dust marks the middle of the belt, where the load rides.
    canvas.box(belt.part({}, {1, 0.28F}), faded(crushed_stone, 0.4F));
    const Rect nearby = grown(canvas.visible(), roller_spacing);
    for (const Plot& bay : cells_of(belt, {roller_spacing, belt.size.y}, Bond::stacked, nearby)) {
        paint_belt_bay(canvas, bay);
    }
    for (const float end : {-0.5F, 0.5F}) {
        const Vec2 centre = belt.at(end, 0) - belt.along * (end * drum_length);
        paint_cylinder(canvas, {centre, {0.9F * belt.size.y, drum_length}, belt.across()},
                       bright_steel);
    }
}

}  // namespace

void paint_heap(const Job& job) {
    const Color color = mix(job.color, quarry_sand, ramp(0.4F, 0.9F, job.random().fraction()));
    const Plot heap = plot_around(job.shape);
    const bool is_bank = job.shape.kind == ShapeKind::line;
    const float wander = 0.05F * std::min(breadth_of(job.shape), 10.0F);
    job.canvas.trace(job.shape.outlines, 0.08F, faded(ink, 0.5F));
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        const Vec2 drift = Vec2{noise(spot.point, 1.9F), noise(-spot.point, 1.9F)} * wander;
        const Fall fall = is_bank ? fall_to_edge(spot, job.shape.width)
                                  : fall_from_crest(heap, spot.point + drift);
        return scree_color(job.in_color(color), spot, fall);
    });
}

void paint_conveyor(const Job& job) {
    Canvas& canvas = job.canvas;
    canvas.inside(job.shape, [&] {
        canvas.fill(job.shape.outlines, job.color);
        for (const Plot& run : plots_over(job.shape, canvas.visible())) {
            for (const Plot& belt :
                 cells_of(run, {run.size.x, belt_width}, Bond::stacked, canvas.visible())) {
                paint_belt(canvas, belt, job.color);
            }
        }
    });
    paint_outline(job);
}

}  // namespace nightjar::scenery
