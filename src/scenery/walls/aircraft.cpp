// A twin-engined aeroplane, fitted to a symmetric polygon that starts at its nose.

#include <optional>

#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color camouflage_green = rgb(0x78945c);
constexpr float smallest_airframe = 0.5F;

/// Finds the nose. Anticlockwise corners are reversed on loading, so it is the first corner or the
/// last: whichever is more nearly equidistant from its neighbours.
Vec2 nose_of(const Polygon& corners) {
    const std::size_t count = corners.size();
    const auto unevenness = [&](std::size_t index) {
        return std::abs(distance(corners[index], corners[(index + 1) % count]) -
                        distance(corners[index], corners[(index + count - 1) % count]));
    };
    return unevenness(0) <= unevenness(count - 1) ? corners.front() : corners.back();
}

/// The box from tail to nose, and from wing tip to wing tip.
Box airframe_of(const Polygon& corners) {
    const Vec2 nose = nose_of(corners);
    Vec2 to_nose;
    for (const Vec2 corner : corners) {
        to_nose += nose - corner;
    }
    const Vec2 forward = normalised(to_nose);
    Vec2 size;
    for (const Vec2 corner : corners) {
        size.x = std::max(size.x, dot(nose - corner, forward));
        size.y = std::max(size.y, 2 * std::abs(cross(forward, corner - nose)));
    }
    return {nose - forward * (size.x / 2), size, forward};
}

/// The square that spans the wing from front to back, at a fraction of the way across the airframe.
std::optional<Box> wing_section(const Polygon& corners, const Box& airframe, float across) {
    const float offset = across * airframe.size.y;
    std::vector<float> crossings;
    for (const Segment edge : edges_of(corners)) {
        const Vec2 from = airframe.local(edge.from);
        const Vec2 to = airframe.local(edge.to);
        if ((from.y < offset) != (to.y < offset)) {
            crossings.push_back(lerp(from, to, (offset - from.y) / (to.y - from.y)).x);
        }
    }
    if (crossings.size() < 2) {
        return std::nullopt;
    }
    std::ranges::sort(crossings, std::greater{});
    const float chord = crossings[0] - crossings[1];
    const Vec2 centre = airframe.at(0, across) + airframe.along * (crossings[0] - chord / 2);
    return Box{centre, {chord, chord}, airframe.along};
}

/// Camouflage over riveted panels.
Color skin_color(const ReliefPixel& pixel, const Box& airframe, Color color) {
    const Vec2 local = airframe.local(pixel.point);
    const Brick panel = brick_at({local.x, std::abs(local.y)}, {0.9F, 1.1F}, 0.5F);
    const float pattern = noise({local.x + 0.6F * local.y, 1.5F * local.y}, 2.1F);
    const Color paint = mix(color, camouflage_green, ramp(-0.04F, 0.04F, pattern));
    return dimmed(paint,
                  1 + 0.04F * panel.variation - 0.22F * pixel.coverage(0.016F, panel.to_joint));
}

void paint_wings(const WallContext& wall, const Box& airframe) {
    const float flap_width = 0.032F * airframe.size.x;
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const float span = std::abs(airframe.local(pixel.point).y);
        const float tip = pixel.coverage(0.04F * airframe.size.y, airframe.size.y / 2 - span);
        const Color skin = mix(skin_color(pixel, airframe, wall.color), brass, tip);
        const bool is_trailing = dot(pixel.outward, airframe.along) < -0.8F;
        const float flap = is_trailing ? pixel.coverage(flap_width, pixel.depth) : 0;
        const float hinge =
            is_trailing ? pixel.coverage(0.025F, std::abs(pixel.depth - flap_width)) : 0;
        const float rib = flap * pixel.coverage(0.02F, block_at(span, 0.4F).to_joint);
        const Vec2 tilt = pixel.outward * (0.7F * ramp(0.5F, 0, pixel.depth));
        return lit(dimmed(skin, 1 - 0.5F * hinge - 0.15F * rib), tilt);
    });
    paint_snow_cap(wall, {.cover = 0.55F, .pitch = 0.2F, .rim = 0.45F});
    paint_outline(wall);
}

/// The Lamplighter's badge: an amber flame in a ring.
void paint_roundel(Canvas& canvas, const Box& wing) {
    canvas.disc(wing.centre, 0.4F * wing.size.x, highlight);
    canvas.disc(wing.centre, 0.34F * wing.size.x, rgb(0x902420));
    const Polygon flame{wing.at(0.3F, 0), wing.at(-0.08F, 0.16F), wing.at(-0.25F, 0),
                        wing.at(-0.08F, -0.16F)};
    canvas.fill(flame, brass);
}

void paint_engine(Canvas& canvas, const Box& wing, Color color) {
    const Box nacelle = wing.part({-0.06F, 0}, {0.8F, 0.34F});
    canvas.box(wing.part({-0.3F, 0}, {0.4F, 0.5F}), faded(ink, 0.2F), wing.size.x);
    canvas.box(nacelle.moved(moon_shadow * 0.4F), faded(ink, 0.45F), wing.size.x);
    paint_cushion(canvas, nacelle, color, wing.size.x);
    paint_cylinder(canvas, wing.part({0.2F, 0}, {0.28F, 0.38F}), dark_iron);
    paint_cylinder(canvas, wing.part({0.3F, 0}, {0.07F, 0.38F}), warning_red);
    const Vec2 hub = wing.at(0.39F, 0);
    for (const float side : {-1.0F, 1.0F}) {
        const Box blade = wing.part({0.39F, side * 0.2F}, {0.06F, 0.4F});
        canvas.box(blade, rubber, wing.size.x);
        canvas.box(blade.part({0, side * 0.4F}, {1, 0.2F}), brass);
    }
    paint_dome(canvas, hub, 0.075F * wing.size.x, bright_steel, 0);
}

/// Half the width of the fuselage, at a place along it. Both are fractions of its length.
float fuselage_radius(float along) {
    constexpr float widest = 0.072F;
    const float nose = std::clamp((along - 0.3F) / 0.2F, 0.0F, 1.0F);
    const float tail = std::clamp((-0.05F - along) / 0.45F, 0.0F, 1.0F);
    return widest * std::sqrt(1 - nose * nose * nose) * (1 - 0.75F * tail);
}

void paint_fuselage(const WallContext& wall, const Box& airframe) {
    const float overall = airframe.size.x;
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Vec2 local = airframe.local(pixel.point);
        const float radius = std::max(overall * fuselage_radius(local.x / overall), 0.01F);
        const float beside = std::abs(local.y) - radius;
        const float lee = dot(airframe.across(), to_moon) * local.y < 0 ? 0.6F : 0.2F;
        const Color shadow = faded(ink, 0.6F * ramp(lee, 0, beside));
        const float from_band = std::abs(local.x / overall + 0.22F) * overall;
        Color skin = mix(skin_color(pixel, airframe, wall.color), highlight,
                         pixel.coverage(0.04F * overall, from_band));
        skin = mix(skin, warning_red, pixel.coverage(0.02F * overall, from_band));
        const Vec2 slope = airframe.across() * std::clamp(local.y / radius, -1.0F, 1.0F);
        return mix(shadow, polished(skin, slope), pixel.coverage(radius, std::abs(local.y)));
    });
}

/// The cockpit, the glazed nose, the gunner's turret and the fin.
void paint_airframe_fittings(Canvas& canvas, const Box& airframe, Color color) {
    const Box body{airframe.centre, {airframe.size.x, airframe.size.x}, airframe.along};
    const Box cockpit = body.part({0.27F, 0}, {0.16F, 0.085F});
    canvas.box(cockpit.inset(-0.05F), ink, cockpit.size.y);
    paint_cushion(canvas, cockpit, window_glass, cockpit.size.y);
    canvas.line(cockpit.at(-0.5F, 0), cockpit.at(0.5F, 0), 0.04F, dark_iron);
    for (const float frame : {-0.25F, 0.0F, 0.25F}) {
        canvas.line(cockpit.at(frame, -0.5F), cockpit.at(frame, 0.5F), 0.06F, dark_iron);
    }
    paint_dome(canvas, body.at(0.45F, 0), 0.035F * body.size.x, window_glass, 6);
    for (const float side : {-0.009F, 0.009F}) {
        canvas.line(body.at(-0.02F, side), body.at(-0.11F, side), 0.005F * body.size.x, ink);
    }
    paint_dome(canvas, body.at(-0.02F, 0), 0.036F * body.size.x, window_glass, 8);
    const Box fin = body.part({-0.41F, 0}, {0.17F, 0.014F});
    paint_raised_block(canvas, fin, mix(color, highlight, 0.4F), 0.9F);
    canvas.box(fin.part({-0.3F, 0}, {0.4F, 1}), warning_red);
}

}  // namespace

void paint_aircraft(const WallContext& wall) {
    const Polygon& corners = wall.shape.points;
    const Box airframe =
        wall.shape.kind == level::ShapeKind::polygon ? airframe_of(corners) : Box{};
    if (airframe.breadth() < smallest_airframe) {
        paint_sheeted_load(wall);
        return;
    }
    paint_wings(wall, airframe);
    paint_fuselage(wall, airframe);
    wall.canvas.clip_to(wall.shape, [&] {
        for (const float side : {-1.0F, 1.0F}) {
            if (const auto inner = wing_section(corners, airframe, side * 0.18F)) {
                paint_engine(wall.canvas, *inner, wall.color);
            }
            if (const auto outer = wing_section(corners, airframe, side * 0.36F)) {
                paint_roundel(wall.canvas, *outer);
            }
        }
        paint_airframe_fittings(wall.canvas, airframe, wall.color);
    });
}

}  // namespace nightjar::scenery
