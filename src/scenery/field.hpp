#pragma once

#include <functional>
#include <vector>

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// A value from 0 to 1 that varies gently over a window, and so is kept on a coarse grid. The grid
/// is fixed to the world, which makes neighbouring windows agree.
class Field {
public:
    /// The value is 1 everywhere. Samples are about `spacing` metres apart.
    Field(const Window& window, float spacing);
    /// The value is the opacity of what `draw` paints, blurred out to about `softness` metres.
    Field(const Window& window, float softness, const std::function<void(Canvas&)>& draw);

    [[nodiscard]] bool is_empty() const;

    /// Replaces each sample that is not zero with `change(sample, point)`.
    void adjust(const std::function<float(float, Vec2)>& change);

    /// Paints the colour as strongly as the value.
    void wash(Canvas& canvas, Color color) const;

    /// One pixel of opacity for each pixel of the window.
    [[nodiscard]] Image mask() const;

private:
    void blur(int stride);
    /// The rows of samples, each stretched to the width of the window and padded to `stride`.
    [[nodiscard]] std::vector<std::uint8_t> stretched_rows(int stride) const;

    Window window_;
    int pixels_per_sample_;
    Window grid_;
    std::vector<std::uint8_t> samples_;
};

}  // namespace nightjar::scenery
