// Heaps of gravel and sand, and the belts that feed them.

#include "scenery/ground/snow.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color quarry_sand = rgb(0xf0b070);
constexpr float belt_width = 1.3F;
constexpr float roller_spacing = 0.7F;

/// How loose stone would run downhill from a point.
struct Runoff {
    Vec2 downhill;
    /// Where the stone would come to rest. Points with the same foot lie in one furrow.
    Vec2 foot;
    float below_crest;
};

/// The crest is a ridge along a long box, which shrinks to a peak on a round one.
Runoff runoff_from_crest(const Box& heap, Vec2 point) {
    const Vec2 half_crest = heap.along * (std::max(heap.size.x - heap.size.y, 0.0F) / 2);
    const Vec2 crest =
        nearest_point(Segment{heap.centre - half_crest, heap.centre + half_crest}, point);
    const Vec2 downhill = normalised(point - crest);
    return {downhill, crest + downhill * (heap.breadth() / 2), distance(crest, point)};
}

/// A bank that follows a line has its crest along the middle.
Runoff runoff_to_edge(const ReliefPixel& pixel, float width) {
    return {pixel.outward, pixel.point + pixel.outward * pixel.depth, width / 2 - pixel.depth};
}

/// Comparing two nearby heights lights each stone from one side.
float stone_light(Vec2 point, float size) {
    return noise(point, size) - noise(point + to_moon * (0.4F * size), size);
}

Color scree_color(const WallContext& wall, const ReliefPixel& pixel, const Runoff& runoff) {
    const float steepness = 0.85F * ramp(0, 0.18F, runoff.below_crest);
    const float furrows = noise(runoff.foot, 0.9F) + 0.6F * noise(runoff.foot, 0.3F);
    const float runnel = furrows * ramp(0, 1.5F, runoff.below_crest);
    const Vec2 tilt = runoff.downhill * steepness + right_of(runoff.downhill) * (0.25F * runnel);
    // The biggest stones roll furthest.
    const float foot = ramp(1.3F, 0, pixel.depth);
    const float stones = std::lerp(0.2F * stone_light(pixel.point, 0.11F),
                                   0.4F * stone_light(pixel.point, 0.2F), foot);
    const float contact = ramp(0.25F, 0, pixel.depth);
    const float tone = 0.84F + stones + 0.05F * runnel - 0.1F * foot - 0.2F * contact;
    const float snow = wall.is_snowy ? ramp(0.5F, 0.3F, foot + 0.3F * runnel + stones) : 0;
    return lit(mix(dimmed(wall.color, tone), dimmed(fresh_snow, 0.8F), 0.85F * snow), tilt);
}

/// One roller's length of belt, and the stone that rides on it.
void paint_belt_bay(Canvas& canvas, const Box& bay) {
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

void paint_belt(Canvas& canvas, const Box& belt, Color color) {
    constexpr float drum_length = 0.4F;
    paint_block(canvas, belt, color);
    canvas.box(belt.part({}, {1, 0.7F}), ink);
    canvas.box(belt.part({}, {1, 0.58F}), dark_iron);
    // Dust marks the middle of the belt, where the load rides.
    canvas.box(belt.part({}, {1, 0.28F}), faded(crushed_stone, 0.4F));
    const Rect nearby = grown(canvas.visible(), roller_spacing);
    for (const Box& bay : cells_of(belt, {roller_spacing, belt.size.y}, nearby)) {
        paint_belt_bay(canvas, bay);
    }
    for (const float end : {-0.5F, 0.5F}) {
        const Vec2 centre = belt.at(end, 0) - belt.along * (end * drum_length);
        paint_cylinder(canvas, {centre, {0.9F * belt.size.y, drum_length}, belt.across()},
                       bright_steel);
    }
}

}  // namespace

void paint_heap(const WallContext& wall) {
    const Color color = mix(wall.color, quarry_sand, ramp(0.4F, 0.9F, wall.random().fraction()));
    const Box heap = box_around(wall.shape);
    const bool is_bank = wall.shape.kind == ShapeKind::line;
    const float wander = 0.05F * std::min(breadth_of(wall.shape), 10.0F);
    wall.canvas.stroke_outlines(wall.shape.outlines, 0.08F, faded(ink, 0.5F));
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Vec2 drift = Vec2{noise(pixel.point, 1.9F), noise(-pixel.point, 1.9F)} * wander;
        const Runoff runoff = is_bank ? runoff_to_edge(pixel, wall.shape.width)
                                      : runoff_from_crest(heap, pixel.point + drift);
        return scree_color(wall.with_color(color), pixel, runoff);
    });
}

void paint_conveyor(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    canvas.clip_to(wall.shape, [&] {
        canvas.fill(wall.shape.outlines, wall.color);
        for (const Box& run : boxes_over(wall.shape, canvas.visible())) {
            for (const Box& belt : cells_of(run, {run.size.x, belt_width}, canvas.visible())) {
                paint_belt(canvas, belt, wall.color);
            }
        }
    });
    paint_outline(wall);
}

}  // namespace nightjar::scenery
