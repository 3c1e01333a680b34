#pragma once

#include <functional>

#include "render/camera.hpp"
#include "render/render_context.hpp"
#include "solver/exposure.hpp"

namespace nightjar::editor {

/// The colour for ground that is watched for this fraction of the time, from 0 to 1.
Color heat_color(float share);

/// Tints the ground by how much it is watched, and only faintly where a crawler is never seen.
void tint_cells(render::Canvas& canvas, const render::Camera& camera,
                const solver::ExposureGrid& exposure);

/// Fills the canvas with the level, tinted by how much of the time someone standing at each point
/// would be in sight, and a key below it. `measure` is called late, so that it can be at work
/// meanwhile.
void draw_heat_map(render::RenderContext& gfx, const sim::Mission& mission,
                   const std::function<solver::ExposureGrid()>& measure);

}  // namespace nightjar::editor
