#pragma once

#include "editor/workbench.hpp"

namespace nightjar {

/// Gives the mouse to the camera and the tool, wherever no panel wants it. Call it in each frame of
/// the panels.
void work_on_map(Workbench& bench, const Camera& camera);

}  // namespace nightjar
