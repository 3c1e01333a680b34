// Arched hangars and huts, and tents.

#include "scenery/snow.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/snow_cap.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

/// An arched building narrower than this is a hut for people.
constexpr float narrowest_hangar = 8;
constexpr float tent_skirt = 0.3F;

/// A place on an arched roof.
struct Vault {
    /// Zero on the crown, and of length 1 at the foot.
    Vec2 slope;
    /// Metres along the building, and over the curve of its roof.
    Vec2 place;
};

/// Only a rect has a single axis. Any other roof curves up from every edge.
Vault vault_at(const Shape& shape, const Plot& plot, float radius, const Spot& spot) {
    if (shape.kind != ShapeKind::rect) {
        return {spot.outward * std::max(1 - spot.depth / radius, 0.0F), {spot.along, spot.depth}};
    }
    const Vec2 local = plot.local(spot.point);
    const float across = std::clamp(local.y / radius, -1.0F, 1.0F);
    // A little false perspective bows the ribs, so that they read as arches from straight above.
    const float bow = 0.3F * radius * across * across * local.x / std::max(plot.size.x, 1.0F);
    return {plot.across() * across, {local.x + bow + plot.size.x / 2, radius * std::asin(across)}};
}

Color sheeting_color(const Spot& spot, const Vault& vault, float bay_length, Color color) {
    const Brick sheet = brick_at(vault.place, {bay_length, 0.7F * bay_length}, 0);
    const float detail = ramp(0.12F, 0.04F, spot.pixel);
    const float corrugation = std::abs(fraction_of(vault.place.x / 0.22F) - 0.5F) - 0.25F;
    const float lap = spot.within(0.02F, sheet.to_joint);
    const float streaks = noise({vault.place.x * 6, vault.place.y}, 1.3F);
    const float decay =
        ramp(0.5F, 1.4F, 0.5F * streaks + 0.3F * sheet.variation + 0.7F * length(vault.slope));
    const float tone = 0.92F + 0.05F * sheet.variation + 0.45F * corrugation * detail - 0.18F * lap;
    return dimmed(mix(color, rust, 0.7F * decay), tone);
}

Color vault_color(const Job& job, const Spot& spot, const Vault& vault, float bay_length) {
    Color color = sheeting_color(spot, vault, bay_length, job.color);
    const float to_rib = block_at(vault.place.x, bay_length).to_joint;
    if (job.is_snowy) {
        // Snow slides off the steep sides, and lasts longest between the ribs.
        const float steepness = length(vault.slope) + 0.16F * clouds(spot.point, 1.1F) -
                                0.12F * ramp(0, bay_length / 2, to_rib);
        color = mix(color, fresh_snow, 0.9F * ramp(0.52F, 0.47F, steepness));
    }
    const float half_rib = 0.03F + 0.035F * bay_length;
    color = dimmed(color, 1 - 0.4F * ramp(3.2F * half_rib, half_rib, to_rib));
    color = mix(color, mix(job.color, glint, 0.4F), spot.within(half_rib, to_rib));
    return polished(color, vault.slope);
}

/// Ventilators on the crown, rows of rooflights, and a striped beam over the doors at each end.
void paint_hangar_fittings(Canvas& canvas, const Plot& roof, float bay_length) {
    const Rect nearby = grown(canvas.visible(), 2);
    for (const Plot& bay : cells_of(roof, {bay_length, roof.size.y}, Bond::stacked, nearby)) {
        if (std::abs(roof.local(bay.centre).x) > roof.size.x / 2 - bay_length) {
            continue;
        }
        for (const float side : {-0.13F, 0.13F}) {
            const Plot light = bay.part({0, side}, {0.5F, 0.06F});
            paint_block(canvas, light.inset(-0.1F), bright_steel);
            paint_pane(canvas, light.part({-0.26F, 0}, {0.46F, 1}));
            paint_pane(canvas, light.part({0.26F, 0}, {0.46F, 1}));
        }
        canvas.glow(bay.centre - to_moon * 0.35F, 0.7F, ink);
        paint_dome(canvas, bay.centre, 0.38F, bright_steel, 8);
    }
    for (const float end : {-0.5F, 0.5F}) {
        const Plot beam{roof.inset(0.25F).at(end, 0), {roof.size.y, 0.5F}, roof.across()};
        paint_block(canvas, beam, brass);
        paint_slats(canvas, beam, 1.4F, rubber);
    }
}

void paint_stovepipe(Canvas& canvas, Vec2 centre) {
    canvas.glow(centre, 0.7F, faded(ink, 0.6F));
    canvas.line(centre, centre - to_moon * 0.7F, 0.3F, faded(ink, 0.35F));
    paint_lid(canvas, centre, 0.23F, dimmed(bright_steel, 0.7F));
    canvas.disc(centre, 0.11F, ink);
}

/// `along` is measured along the eave, and the canvas sags between ropes `bay_length` apart.
Color tent_color(const Spot& spot, float along, float bay_length, Color color) {
    const Brick panel = block_at(along, bay_length);
    const float sag = 0.5F - panel.inside.x;
    const float slack = 4 * panel.inside.x * (1 - panel.inside.x);
    const float crease = noise({along * 4, spot.depth}, 0.6F);
    const Vec2 tilt = spot.outward * 0.8F + right_of(spot.outward) * (0.6F * sag + 0.12F * crease);
    const float seam =
        std::max(spot.within(0.025F, panel.to_joint), spot.within(0.05F, spot.to_ridge));
    const float tone = 0.92F + 0.04F * panel.variation - 0.08F * slack + 0.25F * seam;
    const Color roof = lit(dimmed(color, tone + 0.06F * clouds(spot.point, 0.9F)), tilt);

    // The ropes pull the eave into scallops, and run on over the shaded wall to their pegs.
    const float eave = tent_skirt * (0.7F + 0.55F * slack);
    const Color wall = dimmed(color, 0.5F - 0.25F * ramp(0, eave, spot.depth));
    const Color below = mix(wall, glint, spot.within(0.025F, panel.to_joint));
    return mix(roof, below, spot.within(eave, spot.depth));
}

}  // namespace

void paint_hangar(const Job& job) {
    const Plot roof = plot_around(job.shape);
    const float radius = std::max(breadth_of(job.shape) / 2, 0.1F);
    const float wanted_bay = std::clamp(0.45F * radius, 1.1F, 2.8F);
    const float bay_length =
        std::max(roof.size.x, 1.0F) / std::max(std::round(roof.size.x / wanted_bay), 1.0F);
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        return vault_color(job, spot, vault_at(job.shape, roof, radius, spot), bay_length);
    });
    if (job.shape.kind == ShapeKind::rect && roof.breadth() >= narrowest_hangar) {
        paint_hangar_fittings(job.canvas, roof, bay_length);
    } else if (const Vec2 stove = roof.at(0.22F, 0.08F); depth_in(job.shape, stove) > 1) {
        paint_stovepipe(job.canvas, stove);
    }
    paint_outline(job);
}

void paint_tent(const Job& job) {
    constexpr float rope_spacing = 1.1F;
    Random random = job.random();
    const Color color = mix(job.color, rgb(0xc4c078), random.fraction());
    const Plot tent = plot_around(job.shape);
    const bool is_round = job.shape.kind == ShapeKind::circle;
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        // Measuring from the middle makes the seams of opposite slopes meet at the ridge.
        const float from_middle = dot(spot.point - tent.centre, right_of(spot.outward));
        return tent_color(spot, is_round ? spot.along : from_middle, rope_spacing, color);
    });
    paint_snow_cap(job, {.cover = 0.72F, .pitch = 0.9F, .rim = 0.8F});
    paint_outline(job);
    const Vec2 half_ridge = tent.along * ((tent.size.x - tent.size.y) / 2);
    for (const Vec2 pole : {tent.centre - half_ridge, tent.centre + half_ridge}) {
        if (depth_in(job.shape, pole) > 2 * tent_skirt) {
            paint_lid(job.canvas, pole, 0.13F, pale_timber);
        }
    }
}

}  // namespace nightjar::scenery
