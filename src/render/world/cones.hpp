#pragma once

#include "render/render_context.hpp"
#include "render/world/beams.hpp"

namespace nightjar {

/// Adds the beams that are lights to the light map.
void light_with_beams(Canvas& canvas, const Camera& camera, const std::vector<Beam>& beams);

/// Draws what shows over the lit ground: glow or tint, the crisp edge, and hatching where crawling
/// is safe.
void draw_beams(Kit& kit, const Scene& scene, const std::vector<Beam>& beams);

/// Draws shelters as camouflage nets. Whoever is under one is drawn over it, to stay readable.
void draw_shelters(Kit& kit, const Scene& scene);

}  // namespace nightjar
