#pragma once

#include "render/world/dust.hpp"
#include "render/world/light/night_lighting.hpp"
#include "render/world/roof_fader.hpp"
#include "render/world/terrain_renderer.hpp"
#include "render/world/weather.hpp"

namespace nightjar::render {

/// The parts of the picture, other than terrain, that a level's author has turned off.
struct HiddenParts {
    bool things = false;
    bool enemies = false;
    bool cones = false;
    bool operatives = false;
    bool birds = false;
    bool objectives = false;
};

/// Draws one mission's world, from the ground up to the birds.
class WorldView {
public:
    WorldView(RenderContext& gfx, const sim::Mission& mission);

    /// With a time budget, the frame may show scenery that is not yet sharp.
    void draw(const Scene& scene, const Effects& effects, bool has_time_budget);

    /// Paints scenery ahead of time, and returns the share ready. At 1 the first frame is sharp.
    float prepare(const Camera& camera) { return terrain_renderer_.prepare(camera); }

    /// Whether the last picture was final, with all its scenery painted and no roof fading.
    [[nodiscard]] bool is_settled() const {
        return terrain_renderer_.is_sharp() && !roofs_.is_fading();
    }

    /// Paints an edited version of the same terrain from now on. The old one must still be alive.
    void change_terrain(const level::Terrain& terrain);

    platform::Texture* overview() { return terrain_renderer_.overview(); }

    HiddenParts hidden;

private:
    void draw_roofs(const Scene& scene, const std::vector<Beam>& beams);
    void draw_edges_of_lamplight(const Scene& scene);
    void draw_lanterns(const Scene& scene);
    void draw_light_sources(const Scene& scene, const std::vector<Beam>& beams);

    RenderContext& gfx_;
    TerrainRenderer terrain_renderer_;
    NightLighting night_;
    Lamplight lamplight_;
    RoofFader roofs_;
    Mist mist_;
    WaterGlints glints_;
    Dust dust_;
};

}  // namespace nightjar::render
