#pragma once

#include <map>
#include <utility>

#include "level/terrain.hpp"
#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// The side, in metres, of the square that a texture fills before it repeats.
constexpr float texture_size = 8;

/// A cache of each surface's tiling texture, painted when first needed at each scale. Nothing is
/// evicted.
class Textures {
public:
    const Image& of(Surface surface, float pixels_per_metre);

private:
    std::map<std::pair<Surface, int>, Canvas> painted_;
};

}  // namespace nightjar::scenery
