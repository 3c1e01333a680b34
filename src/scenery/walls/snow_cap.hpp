#pragma once

#include "scenery/walls/job.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {

struct SnowCap {
    /// From 0 to 1.
    float cover;
    /// The slope of what it lies on, which is 0 for a flat top.
    float pitch = 0;
    /// About how many metres of the edge stay bare.
    float rim = 0.2F;
    Ends ends = Ends::hipped;
};

/// In a snowy setting, lays snow on a wall that has been painted. The bare rim keeps the wall's
/// outline and material plain to see.
void paint_snow_cap(const Job& job, const SnowCap& cap);

}  // namespace nightjar::scenery
