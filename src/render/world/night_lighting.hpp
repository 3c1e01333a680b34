#pragma once

#include <map>

#include "render/world/beams.hpp"
#include "render/world/effects.hpp"

namespace nightjar::render {

/// Turns the daylight picture into night. Moonlight, lamps and beams are added up in a light map,
/// which then multiplies the picture, so light shows the ground's own colours.
class NightLighting {
public:
    explicit NightLighting(RenderContext& gfx);

    void apply(const Scene& scene, const std::vector<Beam>& beams,
               const std::vector<Flash>& flashes);

    /// Call when walls or lamps have been edited.
    void forget_shadows() { lamp_fans_.clear(); }

    /// Draws a soft round glow, in the canvas's present blend mode.
    void glow(Vec2 centre, float radius, Color color);

private:
    void shine(const Camera& camera, const vision::Fan& fan, float radius, Color color);
    void shine_lamps(const Scene& scene);

    RenderContext& gfx_;
    platform::Texture falloff_;
    platform::Texture light_map_;
    Vec2 light_map_size_;
    /// The obstacles that `lamp_fans_` was computed for. Shadows are redone when these change.
    sim::RemovedObstacles removed_obstacles_;
    std::map<int, vision::Fan> lamp_fans_;
};

}  // namespace nightjar::render
