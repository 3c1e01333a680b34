#pragma once

#include <vector>

#include "level/terrain.hpp"
#include "scenery/marks.hpp"

namespace nightjar::scenery {

/// The recipe for one kind of ground.
struct SurfaceLook {
    Color base;
    /// Laid on in drifts many metres wide, which hides the repeat of the texture.
    Color drift;
    /// The marks of the repeating texture, from the bottom up.
    std::vector<Sprinkle> grain;
    /// Marks too noticeable to repeat, which are scattered over the map itself.
    std::vector<Sprinkle> accents;
};

const SurfaceLook& look_of(Surface surface);

}  // namespace nightjar::scenery
