#pragma once

// Mist, rain, snow and the glints on water depend only on the tick and the camera. They are drawn
// under the cones and the figures, so they can hide neither.

#include "core/region.hpp"
#include "render/render_context.hpp"
#include "render/world/airlight.hpp"

namespace nightjar {

/// Drifting banks of mist. Draw before the night's lighting, so that lamps and beams light it.
class Mist {
public:
    explicit Mist(Kit& kit);

    void draw(const Scene& scene);

private:
    Kit& kit_;
    /// A tiny picture of the mist, which is stretched over the screen.
    Texture veil_;
};

/// Rain or snow, if the level has either.
void draw_downfall(Kit& kit, const Scene& scene, const Airlight& light);

/// Animates the painted water with wave crests that catch the moon and the lamps.
class Glints {
public:
    explicit Glints(const Terrain& terrain);

    void draw(Kit& kit, const Scene& scene, const Airlight& light) const;

private:
    Rect map_;
    Region water_;
};

}  // namespace nightjar
