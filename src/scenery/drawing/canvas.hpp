#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include <cairo/cairo.h>

#include "core/color.hpp"
#include "scenery/box.hpp"

namespace nightjar::scenery {

/// A Cairo image surface, initially transparent.
class Image {
public:
    Image(cairo_format_t format, int width, int height)
        : surface_(cairo_image_surface_create(format, width, height), cairo_surface_destroy) {}

    [[nodiscard]] cairo_surface_t* surface() const { return surface_.get(); }
    [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface()); }
    [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface()); }

    /// `Pixel` is one byte for a mask, and four for colour.
    template <class Pixel>
    [[nodiscard]] std::span<Pixel> row(int y) const {
        unsigned char* const start =
            cairo_image_surface_get_data(surface()) + y * cairo_image_surface_get_stride(surface());
        return {reinterpret_cast<Pixel*>(start), static_cast<std::size_t>(width())};
    }

    /// Call after writing pixels through `row`, as Cairo requires.
    void mark_changed() const { cairo_surface_mark_dirty(surface()); }

private:
    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
};

constexpr std::uint8_t to_byte(float fraction) {
    return static_cast<std::uint8_t>(std::clamp(static_cast<int>(fraction * 255.5F), 0, 255));
}

constexpr float from_byte(std::uint8_t byte) {
    return static_cast<float>(byte) * (1.0F / 255);
}

/// A colour as premultiplied ARGB, which is Cairo's pixel format.
constexpr std::uint32_t pixel_of(Color color) {
    const Color scaled = dimmed(color, color.alpha);
    return static_cast<std::uint32_t>(to_byte(color.alpha)) << 24 | to_byte(scaled.red) << 16 |
           to_byte(scaled.green) << 8 | to_byte(scaled.blue);
}

/// A rectangle of pixels, on a grid whose origin is the corner of the map.
struct PixelWindow {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    float pixels_per_metre = 1;

    /// The world position of a pixel's centre. `x` and `y` count from the window's corner.
    [[nodiscard]] Vec2 point_at(int x, int y) const {
        const Vec2 corner{static_cast<float>(left + x), static_cast<float>(top + y)};
        return (corner + Vec2{0.5F, 0.5F}) * (1 / pixels_per_metre);
    }

    [[nodiscard]] Rect area() const { return {point_at(-1, -1), point_at(width, height)}; }

    /// The part of the window that touches `rect`. May be empty.
    [[nodiscard]] PixelWindow cropped(Rect rect) const;
};

/// A Cairo surface that shows part of the world. Coordinates and widths are in metres.
class Canvas {
public:
    explicit Canvas(const PixelWindow& window, cairo_format_t format = CAIRO_FORMAT_ARGB32);

    [[nodiscard]] const PixelWindow& window() const { return window_; }
    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] Rect visible() const { return window_.area(); }

    /// Whether a detail of this size covers at least a pixel, and so is worth drawing.
    [[nodiscard]] bool resolves(float metres) const {
        return metres * window_.pixels_per_metre >= 1;
    }

    void clear(Color color);
    void fill(std::span<const Polygon> outlines, Color color, Vec2 offset = {});
    void fill(const Polygon& outline, Color color, Vec2 offset = {}) {
        fill({&outline, 1}, color, offset);
    }
    void stroke_outlines(std::span<const Polygon> outlines, float width, Color color,
                         Vec2 offset = {});
    void erase_along(std::span<const Polygon> outlines, float width);
    void stroke(std::span<const Vec2> path, float width, Color color, Vec2 offset = {});
    void line(Vec2 from, Vec2 to, float width, Color color);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, float width, Color color);
    /// A disc that fades to nothing at its edge.
    void glow(Vec2 centre, float radius, Color color);
    void box(const Box& box, Color color, float corner_radius = 0);

    /// Draws a square image scaled to reach `radius` each way from `centre`.
    void draw_sprite(const Image& image, Vec2 centre, float radius);
    /// Paints a colour through a mask that lies at `place`.
    void paint_masked(const Image& mask, const PixelWindow& place, Color color);
    /// Repeats a square texture, one copy of which fills `tile`, through a mask.
    void paint_masked(const Image& mask, const PixelWindow& place, const Image& texture,
                      const Box& tile);
    /// Fills the shape from an image that lies at `place`.
    void fill(const level::Shape& shape, const Image& image, const PixelWindow& place);
    /// Keeps only what `draw` puts inside the shape.
    void clip_to(const level::Shape& shape, const std::function<void()>& draw);
    /// Keeps only what `draw` puts outside all the shapes.
    void clip_outside(std::span<const level::Shape> shapes, const std::function<void()>& draw);

private:
    [[nodiscard]] cairo_t* context() const { return context_.get(); }
    void add_path(std::span<const Vec2> points, Vec2 offset);
    void add_outlines(std::span<const Polygon> outlines, Vec2 offset);
    void use(Color color);
    void finish_fill(Color color);
    void finish_stroke(float width, Color color);
    /// Runs `draw` with coordinates that count pixels from the corner of `place`.
    void in_pixels(const PixelWindow& place, const std::function<void()>& draw);
    void use_metres();

    PixelWindow window_;
    Image image_;
    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

}  // namespace nightjar::scenery
