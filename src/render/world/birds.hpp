#pragma once

#include "render/render_context.hpp"
#include "render/world/airlight.hpp"

namespace nightjar {

/// Those on the ground, and the circle in which each flock has an effect.
void draw_perched_birds(Kit& kit, const Scene& scene, const Airlight& airlight);

/// Those in the air and their shadows, over all else in the world.
void draw_flying_birds(Kit& kit, const Scene& scene, const Airlight& airlight);

}  // namespace nightjar
