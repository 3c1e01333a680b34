#pragma once

#include <cstdint>
#include <vector>

namespace nightjar::raster {

/// 0xAARRGGBB. Alpha is not premultiplied.
using Pixel = std::uint32_t;

/// Pixels are read and written this many at a time.
constexpr int pixels_at_once = 4;

/// A picture in memory. It has spare pixels after each row, and a spare row at the end, so that the
/// rasteriser need not check for its edges.
class Image {
public:
    Image(int width, int height)
        : width_(width),
          height_(height),
          pixels_(static_cast<std::size_t>(stride()) * (height + 1)) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// Pixels from the start of one row to the start of the next.
    [[nodiscard]] int stride() const { return width_ + pixels_at_once; }

    [[nodiscard]] Pixel* row(int y) { return pixels_.data() + std::ptrdiff_t{y} * stride(); }
    [[nodiscard]] const Pixel* row(int y) const {
        return pixels_.data() + std::ptrdiff_t{y} * stride();
    }

private:
    int width_;
    int height_;
    std::vector<Pixel> pixels_;
};

}  // namespace nightjar::raster
