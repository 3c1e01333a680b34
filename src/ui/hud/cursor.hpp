#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "ui/hud/label_layout.hpp"

namespace nightjar::ui {

/// Draws the preview of the order under the cursor, or the selection box.
void draw_cursor(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels);

}  // namespace nightjar::ui
