#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "raster/image.hpp"
#include "raster/primitives.hpp"

namespace nightjar::raster {

/// How a run of primitives is drawn.
struct Style {
    /// Null for none. Lines have no texture.
    std::shared_ptr<const Image> texture = {};
    Blend blend = Blend::alpha;
    std::optional<PixelBox> clip = {};
};

/// Draws without a graphics card. Primitives are queued, and sorted into bands of rows, which the
/// cores then share. Each pixel is drawn on in the order of the queue.
class Rasteriser {
public:
    /// Finishes with the last target first. The style goes back to the default.
    void set_target(std::shared_ptr<Image> target);
    [[nodiscard]] const std::shared_ptr<Image>& target() const { return target_; }

    /// The style's texture must not be the target, nor change before `finish`.
    void set_style(Style style);

    /// Ignores the style.
    void clear(Rgba color);
    void add(const Triangle& triangle);
    void add(const Line& line);

    /// Draws all that is queued.
    void finish();

private:
    struct Queued {
        std::variant<Triangle, Line> primitive;
        int style;
    };

    /// Queues a primitive in the bands that its bounds touch.
    void queue(const auto& primitive, Rect bounds);
    void draw_band(int band) const;

    std::shared_ptr<Image> target_;
    /// Each has a clip, within the target. The last is in use.
    std::vector<Style> styles_;
    std::vector<Queued> queue_;
    /// Indices into `queue_`.
    std::vector<std::vector<int>> bands_;
};

}  // namespace nightjar::raster
