#pragma once

// What is drawn over the whole map, before a mission and after it.

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "replay/explanation.hpp"

namespace nightjar {

/// Darkens all but the map.
void frame_map(RenderContext& gfx, const Scene& scene);

/// Where the squad and the enemies start, and each objective by its number.
void draw_plan(RenderContext& gfx, const Scene& scene);

/// Where each operative went, where they were spotted, and where enemies fell.
void draw_route_taken(RenderContext& gfx, const Scene& scene);

/// The sight line, and each link of the chain by its number.
void draw_explanation(RenderContext& gfx, const Scene& scene, const Explanation& explanation);

/// The colour of an operative's trail.
Color trail_color(int operative);

}  // namespace nightjar
