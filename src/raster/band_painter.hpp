#pragma once

#include <span>

#include "raster/image.hpp"
#include "raster/primitives.hpp"
#include "raster/sampler.hpp"

namespace nightjar::raster {

/// A band of this many rows stays in the processor's cache while every layer is drawn on it.
constexpr int rows_in_a_band = 24;

/// Draws on one band of an image.
class BandPainter {
public:
    BandPainter(Image& target, int band) : target_(target), band_top_(band * rows_in_a_band) {}

    /// `clip` must be within the image. `texture` may be null.
    void draw(const Triangle& triangle, const Image* texture, Blend blend, PixelBox clip);
    void draw(const Line& line, Blend blend, PixelBox clip);

private:
    /// Finds the span of each row that a convex polygon covers. False if there are no rows.
    bool find_spans(std::span<const Vec2> corners, bool is_clockwise, PixelBox clip);

    /// `shade_span(x, y, count)` returns a function from an offset in that span to four colours.
    template <class ShadeSpan>
    void fill_spans(Blend blend, ShadeSpan shade_span);
    template <Blend Mode, class ShadeSpan>
    void fill_spans(ShadeSpan shade_span);

    void fill_plain(const Triangle& triangle, Blend blend);
    void fill_textured(const Triangle& triangle, const Image& texture, Blend blend);

    Image& target_;
    int band_top_;
    Sampler sampler_;
    /// The rows of the last polygon, and where each starts and ends, from the top of the band.
    int top_ = 0;
    int bottom_ = 0;
    std::array<int, rows_in_a_band + pixels_at_once> lefts_{};
    std::array<int, rows_in_a_band + pixels_at_once> rights_{};
};

/// The first pixel from `lowest` to `highest` whose centre is at or after a place.
inline int first_pixel_from(float place, int lowest, int highest) {
    // Counting back from the highest, dropping the fraction rounds up. In this order, a place that
    // is not a number gives `highest`.
    const double back = std::max(0.0, highest + 0.5 - place);
    return highest - static_cast<int>(std::min(back, static_cast<double>(highest - lowest)));
}

}  // namespace nightjar::raster
