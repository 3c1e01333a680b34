#pragma once

#include <vector>

#include "level/terrain.hpp"
#include "scenery/ground/decals.hpp"

namespace nightjar::scenery {

/// How one kind of ground is painted.
struct SurfaceLook {
    Color base;
    /// A tint in blotches many metres wide, which hides the repeat of the texture.
    Color tint;
    /// The decals of the repeating texture, from the bottom up.
    std::vector<DecalKind> grain;
    /// Decals too noticeable to repeat, which are scattered over the map itself.
    std::vector<DecalKind> accents;
};

const SurfaceLook& look_of(Surface surface);

}  // namespace nightjar::scenery
