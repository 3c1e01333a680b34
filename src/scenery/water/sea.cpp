#include "scenery/water/sea.hpp"

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/noise.hpp"
#include "scenery/painter.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color deep_color = rgb(0x1e5470);
constexpr Color swell_color = rgb(0x3c8c94, 0.55F);
constexpr Color trough_color = rgb(0x0c2848, 0.5F);
constexpr Color crest_color = rgb(0x8cd0dc, 0.42F);
constexpr Color foam_color = rgb(0xe4f8f8, 0.6F);
constexpr float wave_detail = 0.06F;
constexpr float foam_width = 0.55F;
/// How far the shore stands above the water.
constexpr float shore_height = 1.1F;

/// The wave height, from about -1 to 1. Waves are long from east to west, and bent by the swell.
float wave_height(Vec2 point) {
    const Vec2 stretched{0.36F * point.x, point.y + 0.18F * point.x + 0.5F * noise(point, 2.6F)};
    return 0.65F * noise(stretched, 0.5F) + 0.4F * noise(-stretched, 0.19F);
}

void paint_waves(Canvas& canvas, const PixelWindow& place) {
    SoftMask swell(place, 0.5F);
    swell.transform([](float, Vec2 point) { return ramp(-0.6F, 0.8F, clouds(point, 9)); });
    swell.paint(canvas, swell_color);
    if (!canvas.resolves(3 * wave_detail)) {
        return;
    }
    SoftMask troughs(place, 2 * wave_detail);
    troughs.transform([](float, Vec2 point) { return ramp(0.1F, -0.8F, wave_height(point)); });
    troughs.paint(canvas, trough_color);
    SoftMask crests(place, wave_detail);
    crests.transform([](float, Vec2 point) {
        // The wind ruffles some stretches and leaves others calm.
        return ramp(0.2F, 0.75F, wave_height(point) + 0.2F * noise(point, 6));
    });
    crests.paint(canvas, crest_color);
}

void paint_foam(Canvas& canvas, const PixelWindow& place, const Shape& sea,
                std::span<const Wall* const> walls) {
    SoftMask foam(place, foam_width / 3, [&](Canvas& stencil) {
        for (const float share : {1.0F, 2.0F, 3.2F}) {
            const Color layer = faded(ink, 0.35F);
            stencil.stroke_outlines(sea.outlines, share * foam_width, layer);
            for (const Wall* wall : walls) {
                stencil.stroke_outlines(wall->shape.outlines, share * foam_width * 0.7F, layer);
            }
        }
    });
    foam.transform([](float nearness, Vec2 point) {
        return nearness * ramp(0.35F, 0.95F, nearness + 0.6F * clouds(point, 0.7F));
    });
    foam.paint(canvas, foam_color);
}

}  // namespace

void paint_sea(Canvas& canvas, const Shape& sea, Setting setting,
               std::span<const Wall* const> walls) {
    const PixelWindow place = canvas.window().cropped(sea.bounds);
    const float reach = length(canvas.visible().size()) / 2;
    if (depth_in(sea, canvas.visible().centre()) < -reach) {
        return;
    }
    canvas.clip_to(sea, [&] {
        canvas.clear(deep_color);
        paint_waves(canvas, place);
        if (setting == Setting::snow) {
            paint_floes(canvas, sea);
        }
        const SoftMask shade(place, 0.3F, [&](Canvas& stencil) {
            stencil.stroke_outlines(sea.outlines, shore_height, ink,
                                    moon_shadow * (shore_height * 0.7F));
        });
        shade.paint(canvas, faded(ink, 0.5F));
        paint_foam(canvas, place, sea, walls);
    });
}

}  // namespace nightjar::scenery
