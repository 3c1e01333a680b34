#pragma once

#include "scenery/foliage.hpp"

namespace nightjar::scenery {

/// Covers everything outside `map` with a canopy that fades into the dark.
void paint_forest(Canvas& canvas, Foliage& foliage, Rect map);

}  // namespace nightjar::scenery
