// A tracked digger. Its bucket rests in a pile of spoil, which fills the corners beside the boom.

#include "scenery/walls/materials.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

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

void paint_excavator(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    const Box digger = facing_forward(wall.shape);
    const Shape spoil = shape_of(digger.part({0.3F, 0}, {0.4F, 1}));
    canvas.clip_to(wall.shape, [&] {
        paint_heap(wall.for_part(spoil, rgb(0xa87850)));
        paint_crawler_tracks(canvas, digger.part({-0.16F, 0}, {0.68F, 1}));
        paint_digger_body(canvas, digger.part({-0.22F, 0}, {0.52F, 0.72F}), wall.color);
        paint_bucket(canvas, digger.part({0.38F, 0.06F}, {0.14F, 0.56F}));
        paint_boom(canvas, digger.part({0.09F, 0.08F}, {0.56F, 0.19F}), wall.color);
    });
}

}  // namespace nightjar::scenery
