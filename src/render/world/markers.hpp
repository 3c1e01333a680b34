#pragma once

// Marks on the ground that explain the game: where to go, and who is aiming at whom.

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

void draw_objective_areas(Kit& kit, const Scene& scene);

/// A mark over each enemy, thing or captive that an open objective names.
void draw_objective_targets(Kit& kit, const Scene& scene);

/// The rings round the selected operatives, each one's path, and how their work is going.
void draw_orders(Kit& kit, const Scene& scene);

/// The line from an enemy to the target that it holds, and each wandering flyer's next leg.
void draw_intentions(Kit& kit, const Scene& scene);

}  // namespace nightjar
