#include "scenery/ground/snow.hpp"

#include "scenery/drawing/lighting.hpp"
#include "scenery/ground/decals.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color snow_shade = rgb(0x6c84b4);
constexpr Vec2 to_windward{-0.94F, -0.34F};

/// Stretches noise along the wind.
Vec2 windblown(Vec2 point) {
    return {0.4F * dot(point, to_windward), cross(point, to_windward)};
}

/// Positive where the snow slopes towards the moon.
float dune_slope(Vec2 point) {
    constexpr float step = 0.4F;
    const auto height_at = [](Vec2 place) {
        return 0.65F * noise(windblown(place), 2.4F) + 0.28F * noise(-windblown(place), 1.2F);
    };
    return (height_at(point - to_moon * step) - height_at(point)) / step;
}

}  // namespace

void paint_dunes(Canvas& canvas, const SoftMask& cover) {
    const auto paint_slopes = [&](float steepest, Color color) {
        cover.paint(canvas, color, [steepest](float strength, Vec2 point) {
            return ramp(0.5F, 1, strength) * ramp(0, steepest, dune_slope(point));
        });
    };
    paint_slopes(0.45F, faded(fresh_snow, 0.6F));
    paint_slopes(-0.5F, faded(snow_shade, 0.5F));
}

void paint_powder(Canvas& canvas, const SoftMask& cover) {
    cover.paint(canvas, rgb(0xd8e0ec, 0.66F), [](float strength, Vec2 point) {
        const float depth = fractal_noise(windblown(point), 1.4F) + 0.4F * noise(point, 6);
        return ramp(0.3F, 0.8F, strength) * (0.3F + 0.7F * ramp(-0.1F, 0.6F, depth));
    });
}

void paint_snowdrifts(Canvas& canvas, std::span<const level::Wall* const> walls) {
    constexpr float softness = 0.4F;
    const auto paint_layer = [&](Vec2 offset, Color color) {
        const SoftMask drifts(canvas.window(), softness, [&](Canvas& stencil) {
            for (const level::Wall* wall : walls) {
                // The wind blows straight through a fence.
                if (wall->type != level::WallType::fence) {
                    const float width = std::min(0.4F + breadth_of(wall->shape), 1.2F);
                    stencil.stroke_outlines(wall->shape.outlines, width, ink,
                                            to_windward * 0.2F + offset);
                }
            }
        });
        drifts.paint(canvas, color, [offset](float depth, Vec2 point) {
            return ramp(0.15F, 0.8F, depth * (0.85F + 0.8F * fractal_noise(point - offset, 1.7F)));
        });
    };
    paint_layer(to_moon * -0.15F, faded(snow_shade, 0.5F));
    paint_layer({}, rgb(0xe4ecf6));
}

void paint_floes(Canvas& canvas, const level::Shape& water) {
    constexpr float spacing = 0.85F;
    constexpr float largest = 0.5F;
    constexpr float pack_width = 3.5F;
    if (!canvas.resolves(largest / 2)) {
        return;
    }
    for (const Vec2 cell :
         grid_points(intersection(grown(canvas.visible(), spacing), water.bounds), spacing)) {
        Random random = random_at(cell);
        const Vec2 at = cell + random.in_disc(spacing / 3);
        const float depth = depth_in(water, at);
        const float packing = ramp(pack_width, 0, depth) + 0.8F * noise(at, 3) + 0.1F;
        const float size = largest * std::min(packing, 1.0F) * random.between(0.6F, 1.1F);
        if (size > largest / 5 && depth > size / 2) {
            const Random outline{random.next()};
            const Color ice = mix(rgb(0xa8d0e4), fresh_snow, random.fraction());
            draw_pebble(canvas, {at, size * 1.2F, rgb(0x80c0d8, 0.5F), outline});
            draw_pebble(canvas, {at, size, ice, outline});
        }
    }
}

}  // namespace nightjar::scenery
