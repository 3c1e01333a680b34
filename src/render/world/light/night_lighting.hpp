#pragma once

#include <array>

#include "render/world/effects.hpp"
#include "render/world/light/beams.hpp"

namespace nightjar::render {

/// The light of the sky, by which the daylight picture is multiplied.
Color ambient_light_of(const Scene& scene);

/// Turns the daylight picture into night or dawn. The sky, lamps and beams are added up in a light
/// map, which then multiplies the picture, so light shows the ground's own colours.
class NightLighting {
public:
    explicit NightLighting(RenderContext& gfx);

    /// Ends the daylight picture, and starts the light map. The renderer can be drawing both while
    /// the caller works out the beams.
    void begin(const Scene& scene, const std::vector<Flash>& flashes, Lamplight& lamplight);
    /// Call next, with nothing drawn in between.
    void apply(const Scene& scene, const std::vector<Beam>& beams);

    /// Draws a soft round glow, in the canvas's present blend mode.
    void glow(Vec2 centre, float radius, Color color);

private:
    void shine(const Camera& camera, const Area& area, Vec2 centre, float radius, Color color);
    void shine_lamps(const Scene& scene, Lamplight& lamplight);

    RenderContext& gfx_;
    platform::TexturePtr falloff_;
    /// The target that `apply` goes back to.
    platform::Texture* picture_ = nullptr;
    struct LightMap {
        platform::TexturePtr texture;
        Vec2 size;
    };
    /// The last two sizes, latest first, since a frame may draw a second view.
    std::array<LightMap, 2> light_maps_;
};

}  // namespace nightjar::render
