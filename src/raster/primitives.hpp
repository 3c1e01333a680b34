#pragma once

// What every picture of the game is made of, with or without a graphics card.

#include <array>
#include <cstdint>

#include "core/geometry.hpp"

namespace nightjar::raster {

/// How a colour is put on what is under it.
enum class Blend {
    replace,
    /// Covers it, as far as the colour is opaque.
    alpha,
    /// Lightens it, as far as the colour is opaque.
    add,
    multiply,
};

struct Rgba {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    bool operator==(const Rgba&) const = default;
};

struct Corner {
    /// In pixels.
    Vec2 at;
    Rgba color;
    /// Texture coordinates, from 0 to 1.
    Vec2 source = {};
};

/// It covers the pixels whose centres are in it. Two that share an edge never share a pixel.
using Triangle = std::array<Corner, 3>;

/// A line with square ends, whose sides fade to nothing over one pixel.
struct Line {
    Segment middle;
    /// Pixels from the middle to where the fading starts.
    float solid_reach = 0;
    Rgba color;
};

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
struct PixelBox {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const PixelBox&) const = default;
};

}  // namespace nightjar::raster
