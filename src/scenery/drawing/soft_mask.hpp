#pragma once

#include <functional>
#include <vector>

#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// An opacity mask that varies smoothly, and so is stored at low resolution. Its sample grid is
/// fixed to the world, so that masks for neighbouring windows match.
class SoftMask {
public:
    /// An opaque mask, with samples about `spacing` metres apart.
    SoftMask(const PixelWindow& window, float spacing);
    /// The opacity of whatever `draw` paints, blurred by about `softness` metres.
    SoftMask(const PixelWindow& window, float softness, const std::function<void(Canvas&)>& draw);

    [[nodiscard]] bool is_empty() const;

    /// Gives a sample's new opacity, from its old one and its position.
    using Change = std::function<float(float, Vec2)>;

    /// Changes each sample that is not zero.
    void transform(const Change& change);

    /// Paints a colour through the mask, or through a transformed copy of it.
    void paint(Canvas& canvas, Color color) const;
    void paint(Canvas& canvas, Color color, const Change& change) const;

    /// The mask at full resolution, as an 8-bit alpha image.
    [[nodiscard]] Image mask() const;

private:
    void blur(int stride);
    /// The rows of samples, each stretched to the width of the window and padded to `stride`.
    [[nodiscard]] std::vector<std::uint8_t> upsampled_rows(int stride) const;

    PixelWindow window_;
    int pixels_per_sample_;
    PixelWindow grid_;
    std::vector<std::uint8_t> samples_;
};

}  // namespace nightjar::scenery
