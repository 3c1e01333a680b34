// Pitched roofs, and what stands on them.

#include "scenery/walls/relief.hpp"
#include "scenery/walls/snow_cap.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

constexpr float pitch = 0.7F;
constexpr float ridge_width = 0.11F;

/// How a roof is covered: with overlapping units, each of which may be rolled into waves.
struct Roofing {
    Ends ends;
    Vec2 unit_size;
    float stagger;
    float variety;
    float waves_per_unit;
    float wave_depth;
    /// Moss or rust, and how much of the roof's own colour it can hide.
    Color growth;
    float growth_strength;
};

constexpr Roofing pantiles{Ends::hipped, {0.3F, 0.4F}, 0, 0.11F, 1, 0.2F, rgb(0x84883c), 0.55F};
constexpr Roofing slates{Ends::gabled, {0.42F, 0.3F}, 0.5F, 0.14F, 0, 0, rgb(0xa4b070), 0.5F};
constexpr Roofing tin{Ends::gabled, {1, 1.9F}, 0, 0.09F, 4, 0.19F, rgb(0xa8643c), 0.8F};

Color unit_color(const Spot& spot, const Roofing& roofing, Color color) {
    const Brick unit = brick_at({spot.along, spot.depth}, roofing.unit_size, roofing.stagger);
    const float detail = ramp(0.16F, 0.05F, spot.pixel);
    const float phase = fraction_of(unit.inside.x * roofing.waves_per_unit);
    const float wave = (1 - 2 * ramp(0, 0.5F, std::abs(phase - 0.5F))) * roofing.wave_depth;
    // Each course lies in the shade of the one above it, and catches the light on its own lip.
    const float to_lap = (1 - unit.inside.y) * roofing.unit_size.y;
    const float lap = 0.07F - 0.14F * unit.inside.y - 0.25F * ramp(0.1F, 0, to_lap);
    const float joint = 0.22F * spot.within(0.016F, unit.to_joint);

    // Rain draws stains out down the slope.
    const float streaks = noise({spot.along * 5, spot.depth}, 0.8F);
    const float damp = 0.7F * noise(spot.point, 2.1F) + 0.25F * streaks;
    const float growth = ramp(0.15F, 0.85F, damp + 0.2F * unit.variation - 0.5F * wave);
    const float tone = 1 + roofing.variety * unit.variation + (wave + lap - joint) * detail;
    return dimmed(mix(color, roofing.growth, growth * roofing.growth_strength), tone);
}

Color roof_color(const Spot& spot, const Roofing& roofing, Color color) {
    const float climb = 0.88F + 0.17F * ramp(0, 3, spot.depth);
    const float beside_ridge = 1 - 0.35F * ramp(ridge_width * 2, ridge_width, spot.to_ridge);
    const Color slope = dimmed(unit_color(spot, roofing, color), climb * beside_ridge);
    const Brick cap = block_at(spot.along, 0.45F);
    const float cap_tone = 1 + 0.06F * cap.variation - 0.3F * spot.within(0.018F, cap.to_joint);
    const Color ridge = lit(dimmed(mix(color, glint, 0.25F), cap_tone), spot.outward * 0.35F);
    return mix(lit(slope, spot.outward * pitch), ridge, spot.within(ridge_width, spot.to_ridge));
}

void paint_roof(const Job& job, const Roofing& roofing) {
    Random random = job.random();
    const Color color = varied(job.color, random, 0.08F);
    paint_relief(job.canvas, job.shape, roofing.ends,
                 [&](const Spot& spot) { return roof_color(spot, roofing, color); });
    paint_snow_cap(job, {.cover = 0.88F, .pitch = pitch, .rim = 0.55F, .ends = roofing.ends});
    job.canvas.trace(job.shape.outlines, 0.15F, faded(mix(color, glint, 0.2F), 0.55F));
    paint_outline(job);
}

/// Places, about `spacing` apart, where something of this size fits well inside the roof.
std::vector<Plot> sites_on(const Job& job, Vec2 size, float spacing) {
    const Rect nearby = grown(job.canvas.visible(), 2);
    std::vector<Plot> sites;
    for (const Plot& plot : plots_over(job.shape, nearby)) {
        for (const Plot& bay : cells_of(plot, {spacing, 12}, Bond::stacked, nearby)) {
            Random random = random_at(bay.centre + size);
            const float along = random.between(-0.28F, 0.28F);
            const float side = random.below(2) == 0 ? -0.22F : 0.22F;
            if (depth_in(job.shape, bay.at(along, side)) > 0.95F) {
                sites.push_back({bay.at(along, side), size, bay.along});
            }
        }
    }
    return sites;
}

void paint_chimneys(const Job& job, Color brickwork) {
    for (const Plot& stack : sites_on(job, {0.95F, 0.62F}, 8)) {
        paint_raised_block(job.canvas, stack, brickwork, 1.2F);
        job.canvas.box(stack.inset(0.1F), dimmed(brickwork, 0.65F));
        for (const float side : {-0.2F, 0.2F}) {
            paint_lid(job.canvas, stack.at(side, 0), 0.17F, rgb(0xe08850));
            job.canvas.disc(stack.at(side, 0), 0.09F, ink);
        }
    }
}

void paint_skylights(const Job& job) {
    for (const Plot& frame : sites_on(job, {1.3F, 0.85F}, 5)) {
        paint_raised_block(job.canvas, frame, rgb(0xd8dcd4), 0.25F);
        for (const float side : {-0.22F, 0.22F}) {
            const Plot pane = frame.part({side, 0}, {0.38F, 0.76F});
            job.canvas.box(pane, rgb(0x34587c));
            job.canvas.line(pane.at(-0.3F, 0.25F), pane.at(0.25F, -0.35F), 0.13F,
                            rgb(0xc0e8ff, 0.5F));
        }
    }
}

}  // namespace

void paint_tile_roof(const Job& job) {
    paint_roof(job, pantiles);
    paint_chimneys(job, rgb(0xdcc8a8));
}

void paint_slate_roof(const Job& job) {
    paint_roof(job, slates);
    paint_chimneys(job, rgb(0xd0906c));
}

void paint_tin_roof(const Job& job) {
    paint_roof(job, tin);
    paint_skylights(job);
}

}  // namespace nightjar::scenery
