#pragma once

#include "editor/workspace.hpp"

namespace nightjar::editor {

constexpr Color action_color = rgb(0xff9ad5);

/// A patrol, a wary route, a flock's route and a trigger's each have a colour.
Color color_of_route(const PieceInfo& info, const Geometry& route);

/// Draws a route with its direction, and the heading at each of its waypoints.
void draw_route(render::RenderContext& gfx, const render::Camera& camera, const PieceInfo& info,
                const Geometry& route);

/// Draws the ghosts of absent enemies, named places, and each trigger's pin and its lines.
void draw_story_marks(render::RenderContext& gfx, const render::Camera& camera,
                      const Document& document);

/// Writes the waits, the names of places and triggers, and what a selected trigger does to each
/// piece. Call last, so that no line crosses them out.
void draw_story_labels(render::RenderContext& gfx, const render::Camera& camera,
                       const Document& document);

}  // namespace nightjar::editor
