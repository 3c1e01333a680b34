// Heaps of gravel and sand, the belts that feed them, and the excavator that digs them.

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

void paint_crawler_tracks(Canvas& canvas, const Box& chassis) {
    canvas.box(chassis, rubber, 0.2F);
    for (const float side : {-0.385F, 0.385F}) {
        const Box track = chassis.part({0, side}, {1, 0.23F});
        paint_block(canvas, track, dimmed(dark_iron, 0.9F), 0.15F);
        paint_slats(canvas, track.inset(0.05F), 0.26F, mix(bright_steel, rust, 0.35F));
    }
}

/// The engine house, with a striped counterweight behind and the cab in front.
void paint_digger_body(Canvas& canvas, const Box& body, Color color) {
    paint_drop_shadow(canvas, body, 0.5F);
    paint_block(canvas, body, color, 0.25F);
    const Box weight = body.part({-0.41F, 0}, {0.13F, 0.86F});
    for (const float across : {-0.4F, -0.2F, 0.0F, 0.2F, 0.4F}) {
        canvas.line(weight.at(-0.45F, across - 0.06F), weight.at(0.45F, across + 0.06F),
                    0.08F * weight.size.y, rubber);
    }
    const Box engine = body.part({-0.16F, 0}, {0.3F, 0.84F});
    paint_raised_block(canvas, engine, dimmed(color, 0.92F), 0.2F);
    paint_slats(canvas, engine.part({0, -0.15F}, {0.8F, 0.5F}), 0.16F, faded(ink, 0.7F));
    paint_lid(canvas, engine.at(0, 0.32F), 0.07F * body.breadth(), dark_iron);
    canvas.disc(engine.at(0, 0.32F), 0.035F * body.breadth(), ink);

    const Box cab = body.part({0.26F, -0.26F}, {0.46F, 0.44F});
    paint_raised_block(canvas, cab, dimmed(color, 0.75F), 0.5F);
    paint_pane(canvas, cab.part({0.3F, 0}, {0.28F, 0.8F}));
    paint_block(canvas, cab.part({-0.17F, 0}, {0.6F, 0.88F}), highlight, 0.08F);
    paint_lid(canvas, cab.at(-0.25F, 0), 0.14F * cab.breadth(), color);
}

void paint_bucket(Canvas& canvas, const Box& bucket) {
    paint_drop_shadow(canvas, bucket, 0.4F);
    for (const float across : {-0.42F, -0.21F, 0.0F, 0.21F, 0.42F}) {
        paint_strut(canvas, bucket.at(0.3F, across), bucket.at(0.8F, across), 0.09F * bucket.size.y,
                    highlight);
    }
    const Box shell{bucket.centre, {bucket.size.y, bucket.size.x}, bucket.across()};
    paint_cylinder(canvas, shell, bright_steel);
    for (const float across : {-0.46F, -0.22F, 0.22F, 0.46F}) {
        canvas.box(bucket.part({0, across}, {1, 0.06F}), dark_iron);
    }
}

/// Two jointed arms, each with a hydraulic ram on its back.
void paint_boom(Canvas& canvas, const Box& boom, Color color) {
    const Box forearm = boom.part({0.28F, 0}, {0.44F, 0.7F});
    const Box upper_arm = boom.part({-0.2F, 0}, {0.6F, 1});
    for (const Box& arm : {forearm, upper_arm}) {
        paint_raised_block(canvas, arm, color, 0.9F);
        paint_strut(canvas, arm.at(-0.1F, 0), arm.at(0.42F, 0), 0.16F * arm.size.y, highlight);
        paint_cylinder(canvas, arm.part({-0.15F, 0}, {0.45F, 0.36F}), dark_iron);
        paint_strut(canvas, arm.at(0.45F, -0.65F), arm.at(0.45F, 0.65F), 0.22F * arm.size.y,
                    dark_iron);
    }
}

}  // namespace

void paint_heap(const WallContext& wall) {
    const Color color = mix(wall.color, quarry_sand, ramp(0.4F, 0.9F, wall.random().fraction()));
    const Box heap = box_around(wall.shape);
    const bool is_bank = wall.shape.kind == level::ShapeKind::line;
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

/// The bucket rests in a pile of spoil, which fills the corners beside the boom.
void paint_excavator(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    const Box digger = facing_forward(wall.shape);
    const level::Shape spoil = shape_of(digger.part({0.3F, 0}, {0.4F, 1}));
    canvas.clip_to(wall.shape, [&] {
        paint_heap(wall.for_part(spoil, rgb(0xa87850)));
        paint_crawler_tracks(canvas, digger.part({-0.16F, 0}, {0.68F, 1}));
        paint_digger_body(canvas, digger.part({-0.22F, 0}, {0.52F, 0.72F}), wall.color);
        paint_bucket(canvas, digger.part({0.38F, 0.06F}, {0.14F, 0.56F}));
        paint_boom(canvas, digger.part({0.09F, 0.08F}, {0.56F, 0.19F}), wall.color);
    });
}

}  // namespace nightjar::scenery
