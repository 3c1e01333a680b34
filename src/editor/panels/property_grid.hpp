#pragma once

#include "editor/workbench.hpp"

namespace nightjar {

/// Shows the keys of one object in the first of the selected pieces, or in the level if there are
/// none, and applies any change to them all. `path` leads to that object.
void show_keys(Workbench& bench, const Words& path, const KeyRows& rows);

}  // namespace nightjar
