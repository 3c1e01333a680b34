#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "raster/image.hpp"
#include "raster/primitives.hpp"
#include "raster/work_crew.hpp"

namespace nightjar::raster {

/// How a run of primitives is drawn.
struct Style {
    /// Null for none. Lines have no texture.
    std::shared_ptr<const Image> texture = {};
    Blend blend = Blend::alpha;
    std::optional<PixelBox> clip = {};
};

/// Draws without a graphics card. Primitives are queued, and sorted into bands of rows, which the
/// cores then share. Each pixel is drawn on in the order of the queue. Other threads start on one
/// batch while the caller is queueing the next.
class Rasteriser {
public:
    /// Starts drawing on the last target. The style goes back to the default.
    void set_target(std::shared_ptr<Image> target);
    [[nodiscard]] const std::shared_ptr<Image>& target() const { return queued_.target; }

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

    struct Batch {
        std::shared_ptr<Image> target;
        /// Each has a clip, within the target. The last is in use.
        std::vector<Style> styles;
        std::vector<Queued> primitives;
        /// Indices into `primitives`.
        std::vector<std::vector<int>> bands;
    };

    /// Queues a primitive in the bands that its bounds touch.
    void queue(const auto& primitive, Rect bounds);
    /// How many threads beside the caller's are to draw on the target.
    [[nodiscard]] int helper_count() const;
    void start_drawing();
    void finish_drawing();
    void draw_band(int band);

    Batch queued_;
    std::int64_t queued_rows_ = 0;
    Batch drawing_;
    /// Declared last, so that it ends while the other members exist.
    WorkCrew crew_{[this](int band) { draw_band(band); }};
};

}  // namespace nightjar::raster
