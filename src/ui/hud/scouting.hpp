#pragma once

// What the player learns by pointing and right-clicking.

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// The focused enemy's route, who sees the view marker, and what the thing under the mouse affects.
void draw_scouting(Kit& kit, const Scene& scene);

}  // namespace nightjar
