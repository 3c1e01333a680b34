// A steam engine, and wagons of four kinds.

#include <array>

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color soot = rgb(0x686c78);
/// Metres between the rails, matching the `track` prop.
constexpr float rail_gauge = 1.44F;

/// Paints the frame and buffers, and returns the deck that lies between them.
Box paint_underframe(Canvas& canvas, const Box& vehicle, Color beam_color) {
    const Box deck = vehicle.part({}, {0.94F, 1});
    // Props are drawn over walls, so track stops at a train, and these rails show between wagons.
    for (const float side : {-0.5F, 0.5F}) {
        const Vec2 offset = vehicle.across() * (side * std::min(rail_gauge, 0.6F * vehicle.size.y));
        paint_strut(canvas, vehicle.at(-0.5F, 0) + offset, vehicle.at(0.5F, 0) + offset, 0.08F,
                    bright_steel);
    }
    for (const float end : {-1.0F, 1.0F}) {
        canvas.box(vehicle.part({end * 0.48F, 0}, {0.04F, 0.08F}), rubber);
        for (const float side : {-0.32F, 0.32F}) {
            canvas.box(vehicle.part({end * 0.48F, side}, {0.04F, 0.08F}), dark_iron);
            paint_block(canvas, vehicle.part({end * 0.493F, side}, {0.014F, 0.18F}), bright_steel);
        }
    }
    canvas.box(deck.inset(-0.03F), faded(ink, 0.75F));
    paint_block(canvas, deck, dimmed(bright_steel, 0.6F));
    for (const float end : {-0.487F, 0.487F}) {
        paint_block(canvas, deck.part({end, 0}, {0.026F, 1}), beam_color);
    }
    return deck.part({}, {0.948F, 1});
}

void paint_coal(Canvas& canvas, const Box& bunker) {
    canvas.box(bunker, ink);
    const Rect nearby = grown(canvas.visible(), 0.3F);
    for (const Box& cell : cells_of(bunker.inset(0.05F), {0.24F, 0.24F}, nearby, Bond::staggered)) {
        Random random = random_at(cell.centre);
        const Vec2 centre = cell.centre + random.in_disc(0.06F);
        const Vec2 along = direction_of(random.between(0, full_turn));
        paint_block(canvas, {centre, cell.size * 0.9F, along}, varied(soot, random, 0.45F));
    }
}

void paint_boiler(Canvas& canvas, const Box& boiler, Color color) {
    const float girth = boiler.breadth();
    paint_drop_shadow(canvas, boiler, 0.7F);
    paint_cylinder(canvas, boiler, color);
    paint_cylinder(canvas, boiler.part({0.39F, 0}, {0.22F, 1.04F}), soot);
    for (const float band : {-0.47F, -0.28F, -0.09F, 0.1F, 0.275F}) {
        canvas.box(boiler.part({band, 0}, {0.012F, 1}), brass);
    }
    for (const float side : {-0.38F, 0.38F}) {
        canvas.line(boiler.at(-0.5F, side), boiler.at(0.45F, side), 0.025F * girth, bright_steel);
    }
    for (const float along : {-0.185F, 0.005F, 0.39F}) {
        canvas.glow(boiler.at(along, 0) - to_moon * (0.17F * girth), 0.4F * girth, ink);
    }
    paint_dome(canvas, boiler.at(-0.185F, 0), 0.2F * girth, color, 0);
    paint_dome(canvas, boiler.at(0.005F, 0), 0.24F * girth, brass, 0);
    for (const float side : {-0.09F, 0.09F}) {
        paint_dome(canvas, boiler.at(-0.38F, side), 0.065F * girth, brass, 0);
    }
    paint_lid(canvas, boiler.at(0.39F, 0), 0.26F * girth, rgb(0xf09858));
    canvas.disc(boiler.at(0.39F, 0), 0.17F * girth, ink);
}

/// The steam cylinders and wheel guards that stand out on both sides of the boiler.
void paint_running_gear(Canvas& canvas, const Box& frame, Color color) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.box(frame.part({0, side * 0.48F}, {1, 0.035F}), warning_red);
        for (const float wheel_place : {-0.37F, -0.14F, 0.09F}) {
            paint_cushion(canvas, frame.part({wheel_place, side * 0.38F}, {0.2F, 0.13F}), color,
                          0.15F);
        }
        paint_cylinder(canvas, frame.part({0.32F, side * 0.39F}, {0.17F, 0.18F}), soot);
        paint_lid(canvas, frame.at(0.465F, side * 0.33F), 0.055F * frame.breadth(), highlight);
    }
}

/// A roof that curves from side to side, with a ventilator at each of these places along it.
void paint_carriage_roof(Canvas& canvas, const Box& roof, Color color,
                         std::initializer_list<float> vents) {
    canvas.box(roof.inset(-0.03F), faded(ink, 0.7F));
    paint_relief(canvas, shape_of(roof), [&](const ReliefPixel& pixel) {
        const Vec2 local = roof.local(pixel.point);
        const float hoop = pixel.coverage(0.03F, block_at(local.x, 0.9F).to_joint);
        const Vec2 slope = roof.across() * (1.7F * local.y / std::max(roof.size.y, 0.1F));
        return rusted(polished(dimmed(color, 1 - 0.25F * hoop), slope), pixel);
    });
    for (const float along : vents) {
        const Box vent{roof.at(along, 0), Vec2{0.28F, 0.22F} * roof.breadth(), roof.along};
        paint_raised_block(canvas, vent, dimmed(color, 0.85F), 0.25F);
    }
}

/// Paints the sides of an open wagon, and returns the space for its load.
Box paint_open_body(Canvas& canvas, const Box& body, Color color) {
    paint_block(canvas, body, color);
    paint_slats(canvas, body, 0.9F, faded(ink, 0.25F));
    canvas.box(body.inset(0.18F), ink);
    return body.inset(0.23F);
}

void paint_stone_wagon(const WallContext& wall, const Box& deck) {
    const Box load = paint_open_body(wall.canvas, deck, wall.color);
    const level::Shape heap = shape_of(load);
    paint_heap(wall.for_part(heap, crushed_stone));
    for (const float along : {-0.17F, 0.17F}) {
        paint_raised_block(wall.canvas, deck.part({along, 0}, {0.016F, 0.96F}), wall.color, 0.15F);
    }
}

void paint_van(const WallContext& wall, const Box& deck) {
    paint_block(wall.canvas, deck, wall.color);
    paint_carriage_roof(wall.canvas, deck.inset(0.12F), bright_steel, {-0.3F, 0, 0.3F});
}

void paint_tanker(const WallContext& wall, const Box& deck) {
    Canvas& canvas = wall.canvas;
    const Box tank = deck.part({}, {0.96F, 0.84F});
    const Vec2 half_axis = tank.along * (std::max(tank.size.x - tank.size.y, 0.0F) / 2);
    const Segment axis{tank.centre - half_axis, tank.centre + half_axis};
    const float radius = std::max(tank.size.y / 2, 0.01F);
    paint_slats(canvas, deck, 0.5F, faded(ink, 0.4F));
    canvas.box(tank.inset(-0.05F), ink, radius + 0.05F);
    paint_relief(canvas, shape_of(tank), [&](const ReliefPixel& pixel) {
        const Vec2 offset = pixel.point - nearest_point(axis, pixel.point);
        const float to_strap = std::abs(std::abs(tank.local(pixel.point).x) - 0.27F * tank.size.x);
        const Color skin = mix(rgb(0xe4e0d0), warning_red, pixel.coverage(0.2F, to_strap));
        return faded(rusted(polished(skin, offset / radius), pixel),
                     pixel.coverage(radius, length(offset)));
    });
    paint_raised_block(canvas, deck.part({}, {0.1F, 0.96F}), dark_iron, 0.2F);
    paint_lid(canvas, tank.centre, 0.45F * radius, bright_steel);
    paint_dome(canvas, tank.centre, 0.16F * radius, warning_red, 0);
}

void paint_timber_wagon(const WallContext& wall, const Box& deck) {
    paint_block(wall.canvas, deck, wall.color);
    for (const float side : {-0.33F, 0.33F, -0.11F, 0.11F}) {
        const Box trunk = deck.part({0, side}, {0.96F, 0.22F});
        Random random = random_at(trunk.centre);
        const Color bark = varied(pale_timber, random, 0.15F);
        paint_cylinder(wall.canvas, trunk.part({}, {random.between(0.9F, 1), 1}), bark);
    }
    for (const float along : {-0.34F, 0.0F, 0.34F}) {
        paint_strut(wall.canvas, deck.at(along, -0.48F), deck.at(along, 0.48F), 0.09F, dark_iron);
    }
}

}  // namespace

void paint_locomotive(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    const Box deck = paint_underframe(canvas, facing_forward(wall.shape), warning_red);
    const Box bunker = deck.part({-0.4F, 0}, {0.2F, 0.96F});
    const Box cab = deck.part({-0.2F, 0}, {0.2F, 0.98F});
    canvas.clip_to(wall.shape, [&] {
        paint_block(canvas, bunker, wall.color);
        paint_coal(canvas, bunker.inset(0.2F));
        paint_running_gear(canvas, deck.part({0.2F, 0}, {0.6F, 1}), wall.color);
        paint_boiler(canvas, deck.part({0.185F, 0}, {0.57F, 0.6F}), wall.color);
        paint_raised_block(canvas, cab, wall.color, 0.6F);
        for (const float side : {-0.33F, 0.33F}) {
            paint_pane(canvas, cab.part({0.43F, side}, {0.1F, 0.2F}));
        }
        paint_carriage_roof(canvas, cab.part({-0.07F, 0}, {0.86F, 0.94F}), bright_steel, {0});
    });
}

void paint_wagon(const WallContext& wall) {
    constexpr std::array bodies{paint_stone_wagon, paint_van, paint_tanker, paint_timber_wagon};
    const Box deck = paint_underframe(wall.canvas, facing_forward(wall.shape), wall.color);
    bodies[wall.random().below(std::ssize(bodies))](wall, deck);
}

}  // namespace nightjar::scenery
