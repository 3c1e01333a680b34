#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// Draws footprints and scorch marks. Call before the night's lighting is applied.
void draw_ground_marks(Kit& kit, const Scene& scene);

/// Doors, devices, pickups and the ends of cut wire.
void draw_things(Kit& kit, const Scene& scene);

/// Decoys, charges, grain and whatever is in the air.
void draw_gadgets(Kit& kit, const Scene& scene);

}  // namespace nightjar
