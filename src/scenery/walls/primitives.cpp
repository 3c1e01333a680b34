#include "scenery/walls/primitives.hpp"

#include "scenery/painter.hpp"

namespace nightjar::scenery {

void paint_outline(const WallContext& wall) {
    wall.canvas.stroke_outlines(wall.shape.outlines, 0.055F, faded(ink, 0.75F));
}

void paint_block(Canvas& canvas, const Box& box, Color color, float corner_radius) {
    const float bevel = std::min(0.04F, box.breadth() / 6);
    if (!canvas.resolves(bevel * 3)) {
        canvas.box(box, color);
        return;
    }
    canvas.box(box, dimmed(color, 0.55F), corner_radius);
    canvas.box(box.inset(bevel / 2).moved(to_moon * (bevel * 0.7F)), mix(color, highlight, 0.45F),
               corner_radius);
    canvas.box(box.inset(bevel), color, corner_radius);
}

void paint_drop_shadow(Canvas& canvas, const Box& box, float height) {
    constexpr int shadow_layers = 6;
    for (int layer = 1; layer <= shadow_layers; ++layer) {
        const float share = static_cast<float>(layer) / shadow_layers;
        canvas.box(box.moved(moon_shadow * (height * share)), faded(ink, 0.18F));
    }
}

void paint_raised_block(Canvas& canvas, const Box& box, Color color, float height) {
    paint_drop_shadow(canvas, box, height);
    canvas.box(box.inset(-0.025F), faded(ink, 0.6F));
    paint_block(canvas, box, color);
}

void paint_cushion(Canvas& canvas, const Box& box, Color color, float corner_radius) {
    const int layers = canvas.resolves(0.05F) ? 4 : 1;
    canvas.box(box.inset(-0.02F), dimmed(color, 0.3F), corner_radius);
    for (int layer = 0; layer < layers; ++layer) {
        const float rise = (static_cast<float>(layer) + 0.5F) / static_cast<float>(layers);
        const float margin = box.breadth() * 0.3F * rise * rise;
        const Color tone = dimmed(color, 0.6F + 0.55F * rise);
        canvas.box(box.inset(margin).moved(to_moon * (margin * 0.8F)), tone, corner_radius);
    }
}

void paint_lid(Canvas& canvas, Vec2 centre, float radius, Color color) {
    const float rim = std::min(0.06F, radius / 4);
    canvas.disc(centre, radius, dimmed(color, 0.25F));
    canvas.disc(centre + to_moon * (rim * 0.2F), radius - rim * 0.5F, mix(color, highlight, 0.45F));
    canvas.disc(centre, radius - rim * 1.4F, dimmed(color, 0.5F));
    canvas.disc(centre - to_moon * (rim * 0.5F), radius - rim * 1.9F, color);
}

void paint_dome(Canvas& canvas, Vec2 centre, float radius, Color color, int ribs) {
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, level::circle_shape(centre, radius), [&](const ReliefPixel& pixel) {
        const Vec2 slope = (pixel.point - centre) / radius;
        const float shine = ramp(0.5F, 0, distance(slope, to_moon * 0.45F));
        return mix(lit(color, slope), highlight, 0.45F * shine);
    });
    for (int rib = 0; rib < ribs; ++rib) {
        const float heading = full_turn * static_cast<float>(rib) / static_cast<float>(ribs);
        canvas.line(centre, centre + direction_of(heading) * radius, 0.03F, faded(ink, 0.35F));
    }
}

Color polished(Color color, Vec2 slope) {
    const float shine = ramp(0.55F, 0, distance(slope, to_moon * 0.45F));
    const float flank = 0.3F * ramp(0.6F, 1, length(slope));
    return mix(lit(dimmed(color, 1 - flank), slope), highlight, 0.4F * shine);
}

void paint_cylinder(Canvas& canvas, const Box& box, Color color) {
    constexpr float thinnest_cylinder = 0.01F;
    const float radius = std::max(box.size.y / 2, thinnest_cylinder);
    canvas.box(box.inset(-0.025F), faded(ink, 0.7F));
    paint_relief(canvas, shape_of(box), [&](const ReliefPixel& pixel) {
        return polished(color, box.across() * (box.local(pixel.point).y / radius));
    });
}

void paint_strut(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) {
    canvas.line(from, to, width + 0.05F, faded(ink, 0.65F));
    canvas.line(from, to, width, color);
}

void paint_pane(Canvas& canvas, const Box& pane) {
    canvas.box(pane.inset(-0.03F), faded(ink, 0.7F), 0.06F);
    canvas.box(pane, window_glass, 0.04F);
    canvas.line(pane.at(-0.3F, -0.25F), pane.at(0.3F, 0.1F), 0.2F * pane.breadth(),
                faded(highlight, 0.7F));
}

void paint_slats(Canvas& canvas, const Box& box, float spacing, Color color) {
    for (const Box& slat : cells_of(box, {spacing, box.size.y}, canvas.visible())) {
        canvas.box(slat.part({}, {0.45F, 1}), color);
    }
}

level::Shape shape_of(const Box& box) {
    return level::polygon_shape(box.corners());
}

Box facing_forward(const level::Shape& rect) {
    Box box = box_around(rect);
    const Vec2 east_and_south = rect.points[2] - rect.points[0];
    if (dot(box.along, east_and_south) < 0) {
        box.along = -box.along;
    }
    return box;
}

Color varied(Color color, Random& random, float amount) {
    return dimmed(color, 1 + random.between(-amount, amount));
}

void paint_snow_cap(const WallContext& wall, const SnowCap& cap) {
    if (!wall.is_snowy) {
        return;
    }
    constexpr Color shaded_snow = rgb(0x8098c4);
    // A little of what lies beneath shows through, as if it shaped the snow.
    constexpr float opacity = 0.86F;
    const float breadth = breadth_of(wall.shape);
    const float rim = std::min(0.22F * breadth, cap.rim);
    const float patch_size = std::clamp(breadth * 0.4F, 0.55F, 2.4F);
    const auto snow_at = [&](const ReliefPixel& pixel) {
        const float raggedness = fractal_noise(pixel.point, 0.9F);
        const float from_rim = pixel.depth - rim * (1 + 0.9F * raggedness);
        const float from_bare_patch =
            0.4F * patch_size *
            (fractal_noise(-pixel.point, patch_size) + 1.6F * (cap.cover - 0.5F));
        const float depth = std::min(from_rim, from_bare_patch);

        const float shoulder = ramp(0.16F, 0, depth);
        const float slope = cap.pitch * ramp(0, 0.12F, pixel.to_ridge) + 0.5F * shoulder;
        const float light =
            0.8F + slope * dot(pixel.outward, to_moon) - 0.2F * shoulder + 0.22F * raggedness;
        const Color snow = mix(shaded_snow, fresh_snow, std::clamp(light, 0.0F, 1.0F));
        const Color shadow = faded(ink, 0.35F * ramp(-0.07F, 0, depth));
        return mix(shadow, faded(snow, opacity), pixel.coverage(depth, 0));
    };
    paint_relief(wall.canvas, wall.shape, snow_at, cap.ends);
}

}  // namespace nightjar::scenery
