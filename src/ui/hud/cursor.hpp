#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "ui/hud/label_layout.hpp"
#include "ui/hud/order_preview.hpp"

namespace nightjar::ui {

struct CursorPreview {
    OrderPreview order = {};
    /// For a queued order, the State once the operative's plan has been carried out.
    std::optional<sim::State> after_the_plan = {};
};

/// Previews `scene.intent`, which must be set.
CursorPreview preview_cursor(const render::Scene& scene);

/// Draws the preview of the order under the cursor, or the selection box. With a null `preview`, it
/// is worked out from the scene.
void draw_cursor(render::RenderContext& gfx, const render::Scene& scene,
                 const CursorPreview* preview, LabelLayout& labels);

}  // namespace nightjar::ui
