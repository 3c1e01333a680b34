#pragma once

#include "editor/workbench.hpp"

namespace nightjar {

/// Draws the editor's overlay on the game's picture: the grid, routes, wires, invisible areas, the
/// heat map, findings, and the selection with its handles.
void draw_editor_overlay(Kit& kit, const Camera& camera, const Workbench& bench);

}  // namespace nightjar
