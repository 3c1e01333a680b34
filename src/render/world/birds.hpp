#pragma once

#include "render/render_context.hpp"
#include "render/world/airlight.hpp"

namespace nightjar {

/// Draws the birds on the ground, and the circle in which each flock affects play.
void draw_perched_birds(Kit& kit, const Scene& scene, const Airlight& airlight);

/// Draws the birds in the air and their shadows. Call after the figures, to draw over them.
void draw_flying_birds(Kit& kit, const Scene& scene, const Airlight& airlight);

}  // namespace nightjar
