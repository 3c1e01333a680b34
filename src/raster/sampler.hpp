#pragma once

#include <vector>

#include "core/vec2.hpp"
#include "raster/image.hpp"

namespace nightjar::raster {

/// Reads textures with bilinear filtering. Beyond its edges, a texture's outer pixels repeat.
class Sampler {
public:
    /// `count` pixels from `start`, `step` apart. Both are in the texture's pixels, with the centre
    /// of its first at 0. The result is padded like an image's row, and lasts until the next call.
    const Pixel* run(const Image& texture, Vec2 start, Vec2 step, int count);

private:
    void sample_along_row(const Image& texture, Vec2 start, float step, int count);
    void sample_anywhere(const Image& texture, Vec2 start, Vec2 step, int count);

    std::vector<Pixel> between_rows_;
    std::vector<Pixel> samples_;
};

}  // namespace nightjar::raster
