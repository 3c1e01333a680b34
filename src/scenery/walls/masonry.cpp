// Walls of stone, concrete and living rock.

#include "scenery/snow.hpp"
#include "scenery/walls/materials.hpp"
#include "scenery/walls/relief.hpp"
#include "scenery/walls/snow_cap.hpp"
#include "scenery/walls/solids.hpp"

namespace nightjar::scenery {
namespace {

/// A wall thinner than this is topped by one row of blocks. A thicker one has a parapet.
constexpr float widest_coping = 1.3F;
constexpr float parapet_width = 0.42F;

Color bevelled(Color color, const Spot& spot) {
    return lit(color, spot.outward * spot.within(0.1F, spot.depth));
}

Color jointed(Color color, const Spot& spot, float to_joint) {
    return dimmed(color, 1 - 0.5F * spot.within(0.02F, to_joint));
}

/// A rim of blocks `block_length` long, which shades the sunken `floor` inside it.
Color parapet(const Spot& spot, Color color, float block_length, Color floor) {
    const Brick block = block_at(spot.along, block_length);
    const Color top = jointed(dimmed(color, 1 + 0.07F * block.variation), spot, block.to_joint);
    const float shadow_width = 0.12F + 0.45F * std::max(dot(spot.outward, to_moon), 0.0F);
    const float shadow = ramp(shadow_width, shadow_width / 3, spot.depth - parapet_width);
    return mix(dimmed(floor, 1 - 0.5F * shadow), bevelled(top, spot),
               spot.within(parapet_width, spot.depth));
}

bool is_narrow(const Shape& shape) {
    return breadth_of(shape) < widest_coping;
}

/// Paints one row of blocks. Each stretch of a line has its own, so that joints run right across.
void paint_coping(const Job& job, float block_length, float variety, float mossiness) {
    const std::vector<Plot> plots = plots_over(job.shape, job.canvas.visible());
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        Vec2 place;
        for (const Plot& plot : plots) {
            const Vec2 local = plot.local(spot.point);
            const Vec2 reach = plot.size / 2 + Vec2{spot.pixel, spot.pixel};
            if (std::abs(local.x) < reach.x && std::abs(local.y) < reach.y) {
                place.x = local.x + reach.x;
            }
        }
        const float unevenness = variety * noise(place, block_length);
        const Brick block = block_at(place.x + unevenness, block_length);
        const Vec2 tilt = spot.outward * (0.3F * ramp(0.3F, 0, spot.depth));
        const float worn_edge = 1.4F * variety * ramp(0.12F, 0, block.to_joint);
        const Color top = lit(dimmed(job.color, 1 + variety * block.variation - worn_edge), tilt);
        return weathered(bevelled(jointed(top, spot, block.to_joint), spot), spot, mossiness);
    });
    paint_snow_cap(job, {.cover = 0.66F});
}

/// Paints a flat roof of slabs inside a parapet.
void paint_platform(const Job& job, Vec2 slab_size, float stagger, float mossiness) {
    const Plot plot = plot_around(job.shape);
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        const Brick slab = brick_at(plot.local(spot.point), slab_size, stagger);
        // Darker than paving, so that nobody takes the roof for a walled yard.
        const float tone = 0.56F + (0.03F + 0.16F * stagger) * slab.variation;
        const Color floor = jointed(dimmed(job.color, tone), spot, slab.to_joint);
        return weathered(parapet(spot, job.color, slab_size.x, floor), spot, mossiness);
    });
    paint_snow_cap(job, {.cover = 0.62F, .pitch = 0.12F, .rim = 2 * parapet_width});
}

void paint_vent(const Job& job) {
    const Plot roof = plot_around(job.shape);
    const Plot vent{roof.at(-0.2F, -0.1F), {1.1F, 0.8F}, roof.along};
    if (depth_in(job.shape, vent.centre) < 1.3F) {
        return;
    }
    paint_raised_block(job.canvas, vent, rgb(0xb8c0c0), 0.7F);
    for (const Plot& slat :
         cells_of(vent.inset(0.12F), {0.15F, 1}, Bond::stacked, job.canvas.visible())) {
        job.canvas.box(slat.part({}, {0.5F, 1}), faded(ink, 0.6F));
    }
}

/// One flat face of a broken surface.
struct Facet {
    Vec2 tilt;
    float to_crack;
};

/// Each square of a grid holds one seed, and a point belongs to the facet of the nearest seed.
Facet facet_at(Vec2 point, float size) {
    const Vec2 place = point / size;
    Vec2 tilt;
    float nearest = 9;
    float next_nearest = 9;
    for (int row = round_down(place.y) - 1; row <= round_down(place.y) + 1; ++row) {
        for (int column = round_down(place.x) - 1; column <= round_down(place.x) + 1; ++column) {
            const Vec2 offset{jitter(column, row), jitter(row + 71, column)};
            const Vec2 middle{static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F};
            const float gap = length_squared(middle + offset * 0.45F - place);
            next_nearest = std::min(next_nearest, std::max(nearest, gap));
            if (gap < nearest) {
                nearest = gap;
                tilt = right_of(offset);
            }
        }
    }
    return {tilt, (std::sqrt(next_nearest) - std::sqrt(nearest)) * size / 2};
}

}  // namespace

void paint_stone(const Job& job) {
    if (is_narrow(job.shape)) {
        paint_coping(job, 0.7F, 0.19F, 0.55F);
    } else {
        paint_platform(job, {0.8F, 0.5F}, 0.43F, 0.5F);
    }
    paint_outline(job);
}

void paint_concrete(const Job& job) {
    if (is_narrow(job.shape)) {
        paint_coping(job, 2.4F, 0.04F, 0.1F);
    } else {
        paint_platform(job, {2.4F, 2.4F}, 0, 0.15F);
        paint_vent(job);
    }
    paint_outline(job);
}

void paint_rock(const Job& job) {
    const float facet_size = std::clamp(breadth_of(job.shape) * 0.28F, 0.4F, 1.5F);
    paint_relief(job.canvas, job.shape, Ends::hipped, [&](const Spot& spot) {
        const float roughness = noise(spot.point, 0.3F);
        const Facet facet = facet_at(spot.point + Vec2{0.04F, 0.04F} * roughness, facet_size);
        const float rise = spot.depth / facet_size + 0.25F * facet.tilt.x;
        // Two steps up from the ground read as ledges.
        const float flank = 0.6F * ramp(0.42F, 0.3F, rise) + 0.5F * ramp(0.95F, 0.75F, rise);
        const Color face = lit(job.color, spot.outward * (0.75F * flank) + facet.tilt * 0.42F);
        const float crack = spot.within(0.025F, facet.to_crack) * ramp(-0.6F, 0.6F, roughness);
        const Color bare =
            weathered(dimmed(face, 1.05F - 0.2F * flank - 0.4F * crack), spot, 0.55F);
        if (!job.is_snowy) {
            return bare;
        }
        // Snow lies on the facets that are nearest to level.
        const float steepness = 0.6F * (flank + length(facet.tilt)) + 0.15F * roughness + crack;
        return mix(dimmed(bare, 0.75F), lit(dimmed(fresh_snow, 0.94F), facet.tilt * 0.25F),
                   ramp(0.85F, 0.75F, steepness));
    });
    paint_outline(job);
}

}  // namespace nightjar::scenery
