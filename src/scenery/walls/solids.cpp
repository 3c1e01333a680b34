#include "scenery/walls/solids.hpp"

#include "scenery/painter.hpp"

namespace nightjar::scenery {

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

void paint_raised_block(Canvas& canvas, const Plot& plot, Color color, float height) {
    constexpr int shadow_layers = 6;
    for (int layer = 1; layer <= shadow_layers; ++layer) {
        const float share = static_cast<float>(layer) / shadow_layers;
        canvas.box(plot.moved(moon_shadow * (height * share)), faded(ink, 0.18F));
    }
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

Color varied(Color color, Random& random, float amount) {
    return dimmed(color, 1 + random.between(-amount, amount));
}

}  // namespace nightjar::scenery
