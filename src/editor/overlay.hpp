#pragma once

#include "editor/workspace.hpp"

namespace nightjar::editor {

/// Draws the editor's overlay on the game's picture: the grid, routes, wires, invisible areas, the
/// heat map, findings, and the selection with its handles.
void draw_editor_overlay(render::RenderContext& gfx, const render::Camera& camera,
                         const Workspace& workspace);

}  // namespace nightjar::editor
