#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

#include <cairo/cairo.h>

#include "core/color.hpp"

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

}  // namespace nightjar::scenery
