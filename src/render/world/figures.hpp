#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// Draws the flat decorations. Call before the night's lighting is applied.
void draw_props(Kit& kit, const Scene& scene);

void draw_operatives(Kit& kit, const Scene& scene);

/// Draws the enemies on the ground, living and dead. `draw_flyers` draws the rest.
void draw_enemies(Kit& kit, const Scene& scene);
void draw_flyers(Kit& kit, const Scene& scene);

}  // namespace nightjar
