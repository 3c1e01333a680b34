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
    /// The value is the opacity of what `draw` paints, blurred out to `softness` metres.
    Field(const Window& window, float softness, const std::function<void(Canvas&)>& draw);

    [[nodiscard]] bool is_empty() const;

    /// Multiplies each sample by `factor(point)`.
    void scale_by(const std::function<float(Vec2)>& factor);

    /// Paints the colour as strongly as the value.
    void wash(Canvas& canvas, Color color) const;

    /// One pixel of opacity for each pixel of the window.
    [[nodiscard]] Image mask() const;

private:
    void lay_out(float spacing, float margin);
    void blur(int radius, int stride);

    Window window_;
    Window grid_;
    int pixels_per_sample_ = 1;
    std::vector<float> samples_;
};

}  // namespace nightjar::scenery
