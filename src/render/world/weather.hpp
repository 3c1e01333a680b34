#pragma once

// Mist, rain, snow and the glints on water depend only on the tick and the camera. They are drawn
// under the cones and the figures, so they can hide neither.

#include "core/region.hpp"
#include "render/render_context.hpp"
#include "render/world/light/particle_lighting.hpp"

namespace nightjar::render {

/// Drifting banks of mist. Draw before the night's lighting, so that lamps and beams light it.
class Mist {
public:
    explicit Mist(RenderContext& gfx);

    void draw(const Scene& scene);

private:
    RenderContext& gfx_;
    /// A tiny picture of the mist, which is stretched over the screen.
    platform::TexturePtr texture_;
    /// The same, as wide as the screen. Stretching one way at a time is half the work.
    platform::TexturePtr wide_;
};

/// Rain or snow, if the level has either.
void draw_precipitation(RenderContext& gfx, const Scene& scene, const ParticleLighting& light);

/// Animates the painted water with wave crests that catch the moon and the lamps.
class WaterGlints {
public:
    explicit WaterGlints(const level::Terrain& terrain);

    void draw(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) const;

private:
    Rect map_;
    Region water_;
    bool has_water_;
};

}  // namespace nightjar::render
