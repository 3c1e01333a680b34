#pragma once

#include "scenery/walls/job.hpp"

namespace nightjar::scenery {

/// Fits round things to any shape. A circle whose radius is at most `largest` holds just one, and
/// anything else is a stone plinth with several, about `spacing` apart. Calls `paint` with the
/// centre and radius of each.
void stand_on_plinth(const Job& job, float largest, float spacing,
                     const std::function<void(Vec2, float)>& paint);

}  // namespace nightjar::scenery
