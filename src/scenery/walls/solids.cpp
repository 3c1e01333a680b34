#include "scenery/walls/solids.hpp"

#include "scenery/painter.hpp"
#include "scenery/walls/materials.hpp"

namespace nightjar::scenery {
namespace {

constexpr float thinnest_cylinder = 0.01F;

}  // namespace

void paint_outline(const Job& job) {
    job.canvas.trace(job.shape.outlines, 0.055F, faded(ink, 0.75F));
}

void paint_block(Canvas& canvas, const Plot& plot, Color color, float corner_radius) {
    const float bevel = std::min(0.04F, plot.breadth() / 6);
    if (!canvas.shows(bevel * 3)) {
        canvas.box(plot, color);
        return;
    }
    canvas.box(plot, dimmed(color, 0.55F), corner_radius);
    canvas.box(plot.inset(bevel / 2).moved(to_moon * (bevel * 0.7F)), mix(color, glint, 0.45F),
               corner_radius);
    canvas.box(plot.inset(bevel), color, corner_radius);
}

void paint_shade(Canvas& canvas, const Plot& plot, float height) {
    constexpr int shadow_layers = 6;
    for (int layer = 1; layer <= shadow_layers; ++layer) {
        const float share = static_cast<float>(layer) / shadow_layers;
        canvas.box(plot.moved(moon_shadow * (height * share)), faded(ink, 0.18F));
    }
}

void paint_raised_block(Canvas& canvas, const Plot& plot, Color color, float height) {
    paint_shade(canvas, plot, height);
    canvas.box(plot.inset(-0.025F), faded(ink, 0.6F));
    paint_block(canvas, plot, color);
}

void paint_cushion(Canvas& canvas, const Plot& plot, Color color, float corner_radius) {
    const int layers = canvas.shows(0.05F) ? 4 : 1;
    canvas.box(plot.inset(-0.02F), dimmed(color, 0.3F), corner_radius);
    for (int layer = 0; layer < layers; ++layer) {
        const float rise = (static_cast<float>(layer) + 0.5F) / static_cast<float>(layers);
        const float margin = plot.breadth() * 0.3F * rise * rise;
        const Color tone = dimmed(color, 0.6F + 0.55F * rise);
        canvas.box(plot.inset(margin).moved(to_moon * (margin * 0.8F)), tone, corner_radius);
    }
}

void paint_lid(Canvas& canvas, Vec2 centre, float radius, Color color) {
    const float rim = std::min(0.06F, radius / 4);
    canvas.disc(centre, radius, dimmed(color, 0.25F));
    canvas.disc(centre + to_moon * (rim * 0.2F), radius - rim * 0.5F, mix(color, glint, 0.45F));
    canvas.disc(centre, radius - rim * 1.4F, dimmed(color, 0.5F));
    canvas.disc(centre - to_moon * (rim * 0.5F), radius - rim * 1.9F, color);
}

void paint_dome(Canvas& canvas, Vec2 centre, float radius, Color color, int ribs) {
    canvas.disc(centre, radius + 0.03F, faded(ink, 0.8F));
    paint_relief(canvas, circle_shape(centre, radius), Ends::hipped, [&](const Spot& spot) {
        const Vec2 slope = (spot.point - centre) / radius;
        const float shine = ramp(0.5F, 0, distance(slope, to_moon * 0.45F));
        return mix(lit(color, slope), glint, 0.45F * shine);
    });
    for (int rib = 0; rib < ribs; ++rib) {
        const float heading = full_turn * static_cast<float>(rib) / static_cast<float>(ribs);
        canvas.line(centre, centre + direction_of(heading) * radius, 0.03F, faded(ink, 0.35F));
    }
}

Color polished(Color color, Vec2 slope) {
    const float shine = ramp(0.55F, 0, distance(slope, to_moon * 0.45F));
    const float flank = 0.3F * ramp(0.6F, 1, length(slope));
    return mix(lit(dimmed(color, 1 - flank), slope), glint, 0.4F * shine);
}

void paint_cylinder(Canvas& canvas, const Plot& plot, Color color) {
    const Shape shape = shape_of(plot);
    const float radius = std::max(plot.size.y / 2, thinnest_cylinder);
    canvas.box(plot.inset(-0.025F), faded(ink, 0.7F));
    paint_relief(canvas, shape, Ends::hipped, [&](const Spot& spot) {
        return polished(color, plot.across() * (plot.local(spot.point).y / radius));
    });
}

void paint_strut(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) {
    canvas.line(from, to, width + 0.05F, faded(ink, 0.65F));
    canvas.line(from, to, width, color);
}

void paint_pane(Canvas& canvas, const Plot& pane) {
    canvas.box(pane.inset(-0.03F), faded(ink, 0.7F), 0.06F);
    canvas.box(pane, window_glass, 0.04F);
    canvas.line(pane.at(-0.3F, -0.25F), pane.at(0.3F, 0.1F), 0.2F * pane.breadth(),
                faded(glint, 0.7F));
}

void paint_slats(Canvas& canvas, const Plot& plot, float spacing, Color color) {
    for (const Plot& slat :
         cells_of(plot, {spacing, plot.size.y}, Bond::stacked, canvas.visible())) {
        canvas.box(slat.part({}, {0.45F, 1}), color);
    }
}

Shape shape_of(const Plot& plot) {
    return polygon_shape(
        {plot.at(-0.5F, -0.5F), plot.at(0.5F, -0.5F), plot.at(0.5F, 0.5F), plot.at(-0.5F, 0.5F)});
}

Plot facing_forward(const Shape& rect) {
    Plot plot = plot_around(rect);
    const Vec2 east_and_south = rect.points[2] - rect.points[0];
    if (dot(plot.along, east_and_south) < 0) {
        plot.along = -plot.along;
    }
    return plot;
}

Color varied(Color color, Random& random, float amount) {
    return dimmed(color, 1 + random.between(-amount, amount));
}

}  // namespace nightjar::scenery
