#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// Flat dressing, to be drawn before night falls.
void draw_props(Kit& kit, const Scene& scene);

void draw_operatives(Kit& kit, const Scene& scene);

/// Those on the ground, and the dead.
void draw_enemies(Kit& kit, const Scene& scene);
void draw_flyers(Kit& kit, const Scene& scene);

}  // namespace nightjar
