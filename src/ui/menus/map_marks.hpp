#pragma once

// What is drawn over the whole map, before a mission and after it.

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "replay/explanation.hpp"

namespace nightjar::ui {

/// Darkens all but the map.
void frame_map(render::RenderContext& gfx, const render::Scene& scene);

/// Where the squad and the enemies start, and each objective by its number.
void draw_plan(render::RenderContext& gfx, const render::Scene& scene);

/// Where each operative went, where they were spotted, and where enemies fell.
void draw_route_taken(render::RenderContext& gfx, const render::Scene& scene);

/// The sight line, and each link of the chain by its number.
void draw_explanation(render::RenderContext& gfx, const render::Scene& scene,
                      const replay::Explanation& explanation);

/// The colour of an operative's trail.
Color trail_color(int operative);

}  // namespace nightjar::ui
