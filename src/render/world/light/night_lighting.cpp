#include "render/world/light/night_lighting.hpp"

#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"

namespace nightjar::render {
namespace {

constexpr int falloff_pixels = 128;
/// The share of a lamp's light that does not fall off, which gives the light an edge to plan by.
constexpr float even_share = 0.36F;

/// White, and fading from the middle to nothing at the edge.
platform::TexturePtr make_falloff(platform::Renderer& renderer) {
    constexpr float middle = (falloff_pixels - 1) / 2.0F;
    std::vector<Uint32> pixels;
    for (int row = 0; row < falloff_pixels; ++row) {
        for (int column = 0; column < falloff_pixels; ++column) {
            const Vec2 pixel{static_cast<float>(column), static_cast<float>(row)};
            const float strength = lamp_falloff(distance(pixel, {middle, middle}) / middle);
            pixels.push_back(static_cast<Uint32>(strength * 255) << 24 | 0xffffffU);
        }
    }
    return renderer.texture_of(pixels.data(), falloff_pixels, falloff_pixels);
}

Color moonlight_of(level::Setting setting) {
    switch (setting) {
        case level::Setting::snow:
            // Bright enough to make snow look white, yet leave room for a searchlight to be whiter.
            return {0.39F, 0.49F, 0.63F};
        case level::Setting::harbour:
            return {0.3F, 0.42F, 0.56F};
        case level::Setting::farmland:
            break;
    }
    return palette::moonlight;
}

}  // namespace

Color ambient_light_of(const Scene& scene) {
    constexpr Color dawn{0.58F, 0.5F, 0.58F};
    constexpr Color day{0.93F, 0.92F, 0.88F};
    const level::Terrain& terrain = scene.mission.level.terrain;
    const Color twilight =
        terrain.time == level::TimeOfDay::dawn ? dawn : moonlight_of(terrain.setting);
    return mix(terrain.is_dark() ? twilight : day, {}, scene.daylight);
}

NightLighting::NightLighting(RenderContext& gfx)
    : gfx_(gfx), falloff_(make_falloff(gfx.canvas.renderer())) {}

void NightLighting::glow(Vec2 centre, float radius, Color color) {
    gfx_.canvas.image(falloff_.get(), square_around(centre, radius), color);
}

void NightLighting::shine(const Camera& camera, const Area& area, Vec2 centre, float radius,
                          Color color) {
    const auto vertex = [&](Vec2 point) {
        const Vec2 source = Vec2{0.5F, 0.5F} + (point - centre) / (2 * radius);
        return Vertex{camera.to_screen(point), color, nearest_point(Rect{{0, 0}, {1, 1}}, source)};
    };
    for (const Polygon& corners : area.triangles) {
        gfx_.canvas.triangle({vertex(corners[0]), vertex(corners[1]), vertex(corners[2])},
                             falloff_.get());
    }
}

void NightLighting::shine_lamps(const Scene& scene, Lamplight& lamplight) {
    for (const int index : lamps_in_view(scene)) {
        const level::Lamp& lamp = scene.mission.level.terrain.lamps[index];
        const Area& area = lamplight.area_of(scene, index);
        // The moon has supplied the blue already, and more would wash the warmth out.
        const Color warm{lamp.color.red, lamp.color.green * 0.7F, lamp.color.blue * 0.25F};
        const float even = lamp.thing == none ? 0 : even_share;
        if (even > 0) {
            fill(gfx_.canvas, scene.camera, area, faded(warm, even));
        }
        shine(scene.camera, area, lamp.at, lamp.radius, faded(warm, 1 - even));
    }
}

void NightLighting::begin(const Scene& scene, const std::vector<Flash>& flashes,
                          Lamplight& lamplight) {
    Canvas& canvas = gfx_.canvas;
    const Vec2 size = canvas.size();
    if (size != light_maps_[0].size) {
        std::swap(light_maps_[0], light_maps_[1]);
    }
    auto& [light_map, light_map_size] = light_maps_[0];
    if (size != light_map_size) {
        light_map_size = size;
        light_map =
            canvas.renderer().make_target(static_cast<int>(size.x), static_cast<int>(size.y));
    }
    picture_ = canvas.renderer().target();
    canvas.renderer().set_target(light_map.get());
    canvas.clear(ambient_light_of(scene));
    canvas.set_blend(Blend::add);
    shine_lamps(scene, lamplight);
    for (const Flash& flash : flashes) {
        shine(scene.camera, area_of(fan_around(scene, flash.at, flash.radius)), flash.at,
              flash.radius, flash.color);
    }
}

void NightLighting::apply(const Scene& scene, const std::vector<Beam>& beams) {
    Canvas& canvas = gfx_.canvas;
    light_with_beams(canvas, scene.camera, beams);
    canvas.set_blend(Blend::multiply);
    canvas.renderer().set_target(picture_);

    canvas.image(light_maps_[0].texture.get(), {{}, canvas.size()});
    canvas.set_blend(Blend::alpha);
}

}  // namespace nightjar::render
