#pragma once

#include "scenery/layout.hpp"

namespace nightjar::scenery {

/// The dirty rectangles: areas that cover every change in the pictures between two layouts.
std::vector<Rect> areas_that_differ(const Layout& first, const Layout& second);

}  // namespace nightjar::scenery
