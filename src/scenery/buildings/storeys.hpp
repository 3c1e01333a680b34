#pragma once

// Paints the floors from the lowest up. Each covers the shadows that fell on those beneath it.

#include "scenery/ground/surfaces.hpp"
#include "scenery/layout.hpp"
#include "scenery/plants/bushes.hpp"

namespace nightjar::scenery {

struct StoreyContext {
    Canvas& canvas;
    Textures& textures;
    BushPainter& bushes;
    const Scene& scene;
    const level::Shape& sea;
    bool is_snowy;
};

/// Over the painted ground, adds the rooms and platforms, and every floor's bushes and shadows.
void paint_storeys(const StoreyContext& context);

}  // namespace nightjar::scenery
