#pragma once

#include "editor/workbench.hpp"

namespace nightjar {

/// All that the editor draws over the game's own picture: the grid, routes, wires, unseen areas,
/// the heat map, findings, the selection and its handles.
void draw_markings(Kit& kit, const Camera& camera, const Workbench& bench);

}  // namespace nightjar
