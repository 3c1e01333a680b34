#pragma once

// Weather depends only on the tick and the camera. It is drawn under the cones and the figures, so
// it can hide neither.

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

}  // namespace nightjar
