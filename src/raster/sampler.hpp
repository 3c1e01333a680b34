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
    /// A row that may lie between two of the texture's. Only these columns of it are filled in.
    const Pixel* row_at(const Image& texture, float y, int first, int last);
    const Pixel* sample_anywhere(const Image& texture, Vec2 start, Vec2 step, int count);

    std::vector<Pixel> between_rows_;
    std::vector<Pixel> samples_;
};

}  // namespace nightjar::raster
