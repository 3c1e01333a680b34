#pragma once

// Marks on the ground that explain the game: where to go, and who is aiming at whom.

#include "view/kit/kit.hpp"
#include "view/scene.hpp"

namespace nightjar {

void draw_objective_areas(Kit& kit, const Scene& scene);

/// The ring round the selected operative, each one's path, and the path that a click would give.
void draw_orders(Kit& kit, const Scene& scene);

/// The line from an enemy to the target that it holds, and each wandering flyer's next leg.
void draw_intentions(Kit& kit, const Scene& scene);

}  // namespace nightjar
