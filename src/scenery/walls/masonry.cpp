// Walls of stone, concrete and natural rock.

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

/// A wall thinner than this is topped by one row of blocks. A thicker one has a parapet.
constexpr float widest_coping = 1.3F;
constexpr float parapet_width = 0.42F;

Color bevelled(Color color, const ReliefPixel& pixel) {
    return lit(color, pixel.outward * pixel.coverage(0.1F, pixel.depth));
}

Color jointed(Color color, const ReliefPixel& pixel, float to_joint) {
    return dimmed(color, 1 - 0.5F * pixel.coverage(0.02F, to_joint));
}

/// A rim of blocks `block_length` long, which shades the sunken `floor` inside it.
Color parapet(const ReliefPixel& pixel, Color color, float block_length, Color floor) {
    const Brick block = block_at(pixel.along, block_length);
    const Color top = jointed(dimmed(color, 1 + 0.07F * block.variation), pixel, block.to_joint);
    const float shadow_width = 0.12F + 0.45F * std::max(dot(pixel.outward, to_moon), 0.0F);
    const float shadow = ramp(shadow_width, shadow_width / 3, pixel.depth - parapet_width);
    return mix(dimmed(floor, 1 - 0.5F * shadow), bevelled(top, pixel),
               pixel.coverage(parapet_width, pixel.depth));
}

bool is_narrow(const level::Shape& shape) {
    return breadth_of(shape) < widest_coping;
}

/// Paints one row of blocks. Each stretch of a line has its own, so that joints run right across.
void paint_coping(const WallContext& wall, float block_length, float variety, float mossiness) {
    const std::vector<Box> boxes = boxes_over(wall.shape, wall.canvas.visible());
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        Vec2 place;
        for (const Box& box : boxes) {
            const Vec2 local = box.local(pixel.point);
            const Vec2 reach = box.size / 2 + Vec2{pixel.size, pixel.size};
            if (std::abs(local.x) < reach.x && std::abs(local.y) < reach.y) {
                place.x = local.x + reach.x;
            }
        }
        const float unevenness = variety * noise(place, block_length);
        const Brick block = block_at(place.x + unevenness, block_length);
        const Vec2 tilt = pixel.outward * (0.3F * ramp(0.3F, 0, pixel.depth));
        const float worn_edge = 1.4F * variety * ramp(0.12F, 0, block.to_joint);
        const Color top = lit(dimmed(wall.color, 1 + variety * block.variation - worn_edge), tilt);
        return weathered(bevelled(jointed(top, pixel, block.to_joint), pixel), pixel, mossiness);
    });
    paint_snow_cap(wall, {.cover = 0.66F});
}

/// Paints a flat roof of slabs inside a parapet.
void paint_platform(const WallContext& wall, Vec2 slab_size, float stagger, float mossiness) {
    const Box box = box_around(wall.shape);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Brick slab = brick_at(box.local(pixel.point), slab_size, stagger);
        // Darker than paving, so that nobody takes the roof for a walled yard.
        const float tone = 0.56F + (0.03F + 0.16F * stagger) * slab.variation;
        const Color floor = jointed(dimmed(wall.color, tone), pixel, slab.to_joint);
        return weathered(parapet(pixel, wall.color, slab_size.x, floor), pixel, mossiness);
    });
    paint_snow_cap(wall, {.cover = 0.62F, .pitch = 0.12F, .rim = 2 * parapet_width});
}

void paint_vent(const WallContext& wall) {
    const Box roof = box_around(wall.shape);
    const Box vent{roof.at(-0.2F, -0.1F), {1.1F, 0.8F}, roof.along};
    if (depth_in(wall.shape, vent.centre) < 1.3F) {
        return;
    }
    paint_raised_block(wall.canvas, vent, rgb(0xb8c0c0), 0.7F);
    for (const Box& slat : cells_of(vent.inset(0.12F), {0.15F, 1}, wall.canvas.visible())) {
        wall.canvas.box(slat.part({}, {0.5F, 1}), faded(ink, 0.6F));
    }
}

/// One flat face of a broken surface.
struct Facet {
    Vec2 tilt;
    float to_crack;
};

/// Voronoi noise: each grid cell holds one seed, and a point belongs to the nearest seed's facet.
Facet facet_at(Vec2 point, float size) {
    const Vec2 place = point / size;
    Vec2 tilt;
    float nearest = 9;
    float next_nearest = 9;
    for (int row = round_down(place.y) - 1; row <= round_down(place.y) + 1; ++row) {
        for (int column = round_down(place.x) - 1; column <= round_down(place.x) + 1; ++column) {
            const Vec2 offset{hash_cell(column, row), hash_cell(row + 71, column)};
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

void paint_stone(const WallContext& wall) {
    if (is_narrow(wall.shape)) {
        paint_coping(wall, 0.7F, 0.19F, 0.55F);
    } else {
        paint_platform(wall, {0.8F, 0.5F}, 0.43F, 0.5F);
    }
    paint_outline(wall);
}

void paint_concrete(const WallContext& wall) {
    if (is_narrow(wall.shape)) {
        paint_coping(wall, 2.4F, 0.04F, 0.1F);
    } else {
        paint_platform(wall, {2.4F, 2.4F}, 0, 0.15F);
        paint_vent(wall);
    }
    paint_outline(wall);
}

void paint_rock(const WallContext& wall) {
    const float facet_size = std::clamp(breadth_of(wall.shape) * 0.28F, 0.4F, 1.5F);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const float roughness = noise(pixel.point, 0.3F);
        const Facet facet = facet_at(pixel.point + Vec2{0.04F, 0.04F} * roughness, facet_size);
        const float rise = pixel.depth / facet_size + 0.25F * facet.tilt.x;
        // Two steps up from the ground read as ledges.
        const float flank = 0.6F * ramp(0.42F, 0.3F, rise) + 0.5F * ramp(0.95F, 0.75F, rise);
        const Color face = lit(wall.color, pixel.outward * (0.75F * flank) + facet.tilt * 0.42F);
        const float crack = pixel.coverage(0.025F, facet.to_crack) * ramp(-0.6F, 0.6F, roughness);
        const Color bare =
            weathered(dimmed(face, 1.05F - 0.2F * flank - 0.4F * crack), pixel, 0.55F);
        if (!wall.is_snowy) {
            return bare;
        }
        // Snow lies on the facets that are nearest to level.
        const float steepness = 0.6F * (flank + length(facet.tilt)) + 0.15F * roughness + crack;
        return mix(dimmed(bare, 0.75F), lit(dimmed(fresh_snow, 0.94F), facet.tilt * 0.25F),
                   ramp(0.85F, 0.75F, steepness));
    });
    paint_outline(wall);
}

}  // namespace nightjar::scenery
