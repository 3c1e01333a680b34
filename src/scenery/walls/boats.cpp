// Boats. The wall's outline is the hull, and its size decides what is on deck.

#include <array>

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

/// A narrower boat is open, with seats across it.
constexpr float narrowest_deck = 1.9F;
constexpr float longest_hatch = 2.2F;
constexpr Color white_paint = rgb(0xf4f0e4);
constexpr Color spar_color = rgb(0xf0c888);

/// The box, turned if need be so that it runs towards the sharper end.
Box towards_bow(const level::Shape& hull, Box box) {
    const auto fullness = [&](float end) {
        return depth_in(hull, box.at(end, 0.3F)) + depth_in(hull, box.at(end, -0.3F));
    };
    if (fullness(0.45F) > fullness(-0.45F)) {
        box.along = -box.along;
    }
    return box;
}

bool is_aboard(const level::Shape& hull, const Box& fitting) {
    return std::ranges::all_of(fitting.corners(),
                               [&](Vec2 corner) { return contains(hull, corner); });
}

void paint_hull(const WallContext& wall, Color paint) {
    const Box box = box_around(wall.shape);
    const float rail = std::clamp(breadth_of(wall.shape) * 0.11F, 0.05F, 0.3F);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Brick plank = brick_at(box.local(pixel.point), {2.6F, 0.19F}, 0.37F);
        const float shadow_width = rail * (1 + 1.5F * std::max(dot(pixel.outward, to_moon), 0.0F));
        const float tone = 1 + 0.08F * plank.variation -
                           0.3F * pixel.coverage(0.014F, plank.to_joint) -
                           0.5F * ramp(shadow_width, 0, pixel.depth - rail);
        const Color gunwale = mix(white_paint, paint, pixel.coverage(rail * 0.7F, pixel.depth));
        return mix(dimmed(wall.color, tone), lit(gunwale, pixel.outward * 0.4F),
                   pixel.coverage(rail, pixel.depth));
    });
    paint_outline(wall);
}

void paint_spar(Canvas& canvas, Vec2 from, Vec2 to, float width, float height) {
    canvas.stroke(std::array{from, to}, width, faded(ink, 0.4F), to_moon * -height);
    canvas.line(from, to, width + 0.05F, faded(ink, 0.7F));
    canvas.line(from, to, width, spar_color);
}

void paint_seats_and_oar(const WallContext& wall, const Box& boat, Color paint) {
    const Box well = boat.part({-0.06F, 0}, {0.8F, 0.8F});
    for (const Box& bay : cells_of(well, {1, well.size.y}, wall.canvas.visible())) {
        const Box seat = bay.part({}, {0.26F, 1});
        if (is_aboard(wall.shape, seat)) {
            paint_raised_block(wall.canvas, seat, mix(paint, white_paint, 0.6F), 0.2F);
        }
    }
    const Box oar = boat.part({-0.05F, 0.1F}, {std::min(0.55F, 2 / boat.size.x), 0.2F});
    if (boat.breadth() > 0.8F && is_aboard(wall.shape, oar)) {
        paint_spar(wall.canvas, oar.at(-0.5F, -0.5F), oar.at(0.5F, 0.5F), 0.05F, 0.08F);
        paint_spar(wall.canvas, oar.at(-0.5F, -0.5F), oar.at(-0.28F, -0.28F), 0.14F, 0.08F);
    }
}

void paint_wheelhouse(Canvas& canvas, const Box& house, Color paint) {
    paint_raised_block(canvas, house, white_paint, std::min(house.breadth() * 0.6F, 1.4F));
    for (const float side : {-0.3F, 0.0F, 0.3F}) {
        canvas.box(house.part({0.41F, side}, {0.1F, 0.25F}), rgb(0x2c5478));
    }
    const Box roof = house.part({-0.08F, 0}, {0.78F, 0.9F});
    paint_cushion(canvas, roof, white_paint, 0.15F);
    const float radius = std::min(roof.breadth() * 0.2F, 0.6F);
    const Vec2 funnel = roof.at(-0.2F, -0.15F);
    canvas.glow(funnel - to_moon * radius, radius * 1.8F, faded(ink, 0.7F));
    paint_lid(canvas, funnel, radius, paint);
    canvas.disc(funnel, radius * 0.55F, ink);
    canvas.ring(roof.at(0.2F, 0.22F), radius * 0.65F, radius * 0.36F, rgb(0xff6830));
}

void paint_hold(Canvas& canvas, const Box& hold, Color paint) {
    const Rect nearby = grown(canvas.visible(), 1);
    for (const Box& bay : cells_of(hold, {longest_hatch, hold.size.y}, nearby)) {
        paint_raised_block(canvas, bay.inset(0.08F), dimmed(spar_color, 0.7F), 0.35F);
        paint_cushion(canvas, bay.inset(0.17F), mix(paint, rgb(0x90a08c), 0.6F), 0.06F);
        for (const float strap : {-0.2F, 0.2F}) {
            canvas.line(bay.at(strap, -0.42F), bay.at(strap, 0.42F), 0.04F, faded(ink, 0.45F));
        }
    }
}

void paint_fittings(const WallContext& wall, const Box& boat, Color paint) {
    Canvas& canvas = wall.canvas;
    if (const Box hold = boat.part({0.08F, 0}, {0.3F, 0.48F}); is_aboard(wall.shape, hold)) {
        paint_hold(canvas, hold, paint);
        const Vec2 mast = boat.at(0.28F, 0);
        if (depth_in(wall.shape, mast) > 0.5F) {
            paint_spar(canvas, mast, hold.at(-0.4F, 0.3F), 0.1F, 0.4F);
            paint_lid(canvas, mast, 0.2F, spar_color);
        }
    }
    if (const Box house = boat.part({-0.24F, 0}, {0.25F, 0.58F}); is_aboard(wall.shape, house)) {
        paint_wheelhouse(canvas, house, paint);
    }
    if (const Vec2 coil = boat.at(0.37F, 0); depth_in(wall.shape, coil) > 0.45F) {
        for (const float radius : {0.08F, 0.15F, 0.22F}) {
            canvas.ring(coil, radius, 0.08F, faded(ink, 0.6F));
            canvas.ring(coil, radius, 0.045F, white_paint);
        }
    }
}

}  // namespace

level::Shape hull_within(const level::Shape& rect) {
    constexpr int bow_steps = 7;
    const Box box = facing_forward(rect);
    const float bow_share = std::min(0.45F, 1.2F * box.size.y / box.size.x);
    std::vector<Vec2> half{{-0.5F, 0.3F}, {-0.48F, 0.4F}, {-0.43F, 0.465F}, {-0.34F, 0.5F}};
    for (int step = 0; step < bow_steps; ++step) {
        const float forward = static_cast<float>(step) / bow_steps;
        half.push_back({0.5F - bow_share * (1 - forward), 0.5F * (1 - forward * forward)});
    }
    Polygon outline{box.at(0.5F, 0)};
    for (const Vec2 place : half) {
        outline.push_back(box.at(place.x, place.y));
    }
    std::reverse(outline.begin() + 1, outline.end());
    for (const Vec2 place : half) {
        outline.push_back(box.at(place.x, -place.y));
    }
    return level::polygon_shape(outline);
}

void paint_boat(const WallContext& wall) {
    constexpr std::array paints{rgb(0xe8503c), rgb(0x3c84d0), rgb(0x38a878), rgb(0xf4b838)};
    const Color paint = paints[wall.random().below(std::ssize(paints))];
    paint_hull(wall, paint);
    for (const Box& box : boxes_over(wall.shape, wall.canvas.visible())) {
        const Box boat = towards_bow(wall.shape, box);
        if (boat.breadth() < narrowest_deck) {
            paint_seats_and_oar(wall, boat, paint);
        } else {
            paint_fittings(wall, boat, paint);
        }
    }
}

}  // namespace nightjar::scenery
