#pragma once

#include <map>
#include <utility>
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

const SurfaceLook& look_of(level::Surface surface);

/// The side, in metres, of the square that a texture fills before it repeats.
constexpr float texture_size = 8;

/// A cache of each surface's tiling texture, painted when first needed at each scale. Nothing is
/// evicted.
class Textures {
public:
    const Image& of(level::Surface surface, float pixels_per_metre);

private:
    std::map<std::pair<level::Surface, int>, Canvas> painted_;
};

}  // namespace nightjar::scenery
