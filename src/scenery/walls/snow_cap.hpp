#pragma once

#include "scenery/walls/job.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {

/// Lays snow on top of a wall that has been painted. It leaves the rim bare, which keeps the wall's
/// outline and material plain to see. `cover` runs from 0 to 1, and `pitch` is 0 for a flat top.
void paint_snow_cap(const Job& job, float cover, Ends ends = Ends::hipped, float pitch = 0);

}  // namespace nightjar::scenery
