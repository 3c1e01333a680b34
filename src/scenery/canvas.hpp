#pragma once

#include <functional>
#include <span>

#include "scenery/image.hpp"
#include "scenery/plot.hpp"

namespace nightjar::scenery {

/// A block of pixels on a grid whose origin is the corner of the map.
struct Window {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    float pixels_per_metre = 1;

    /// The place in the world of the centre of one of the window's own pixels.
    [[nodiscard]] Vec2 point_at(int x, int y) const {
        const Vec2 corner{static_cast<float>(left + x), static_cast<float>(top + y)};
        return (corner + Vec2{0.5F, 0.5F}) * (1 / pixels_per_metre);
    }

    [[nodiscard]] Rect area() const { return {point_at(-1, -1), point_at(width, height)}; }

    /// The pixels that touch `rect`, of which there may be none.
    [[nodiscard]] Window cropped(Rect rect) const;
};

/// An image of part of the world, drawn on in metres.
class Canvas {
public:
    explicit Canvas(const Window& window, cairo_format_t format = CAIRO_FORMAT_ARGB32);

    [[nodiscard]] const Window& window() const { return window_; }
    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] Rect visible() const { return window_.area(); }

    /// Whether a detail of this size is large enough to be worth drawing.
    [[nodiscard]] bool shows(float metres) const { return metres * window_.pixels_per_metre >= 1; }

    void clear(Color color);
    void fill(std::span<const Polygon> outlines, Color color, Vec2 offset = {});
    void trace(std::span<const Polygon> outlines, float width, Color color, Vec2 offset = {});
    void erase_along(std::span<const Polygon> outlines, float width);
    void stroke(std::span<const Vec2> path, float width, Color color, Vec2 offset = {});
    void line(Vec2 from, Vec2 to, float width, Color color);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, float width, Color color);
    /// A disc that fades to nothing at its edge.
    void glow(Vec2 centre, float radius, Color color);
    void box(const Plot& plot, Color color, float corner_radius = 0);

    /// Draws a square image scaled to reach `radius` each way from `centre`.
    void stamp(const Image& image, Vec2 centre, float radius);
    /// Paints a colour through a mask that lies at `place`.
    void wash(const Image& mask, const Window& place, Color color);
    /// Repeats a square texture, one copy of which fills `tile`, through a mask.
    void wash(const Image& mask, const Window& place, const Image& texture, const Plot& tile);
    /// Fills the shape from an image that lies at `place`.
    void fill(const Shape& shape, const Image& image, const Window& place);
    /// Keeps only what `draw` puts inside the shape.
    void inside(const Shape& shape, const std::function<void()>& draw);
    /// Keeps only what `draw` puts outside all the shapes.
    void outside(std::span<const Shape> shapes, const std::function<void()>& draw);

private:
    [[nodiscard]] cairo_t* context() const { return context_.get(); }
    void add_path(std::span<const Vec2> points, Vec2 offset);
    void add_outlines(std::span<const Polygon> outlines, Vec2 offset);
    void use(Color color);
    void finish_fill(Color color);
    void finish_stroke(float width, Color color);
    /// Runs `draw` with coordinates that count pixels from the corner of `place`.
    void in_pixels(const Window& place, const std::function<void()>& draw);
    void use_metres();

    Window window_;
    Image image_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

}  // namespace nightjar::scenery
