#pragma once

// Arithmetic on four pixels at once, in the compiler's own vector types. Every processor has
// vectors of this size, so there is one version of the code.

#include <bit>
#include <cstring>

#include "raster/image.hpp"
#include "raster/primitives.hpp"

namespace nightjar::raster {

using Pixels [[gnu::vector_size(16)]] = Pixel;
using Ints [[gnu::vector_size(16)]] = int;
using Floats [[gnu::vector_size(16)]] = float;
/// Two channels of each pixel, in 16 bits each so that a product fits.
using Channels [[gnu::vector_size(16)]] = std::uint16_t;

constexpr Ints lane_numbers{0, 1, 2, 3};

inline Pixels load(const Pixel* first) {
    Pixels pixels;
    std::memcpy(&pixels, first, sizeof(pixels));
    return pixels;
}

inline void store(Pixel* first, Pixels pixels) {
    std::memcpy(first, &pixels, sizeof(pixels));
}

inline Floats clamped(Floats values, float highest) {
    const Floats low{};
    const Floats high = low + highest;
    values = values > low ? values : low;
    return values < high ? values : high;
}

/// For values that are not negative.
inline Ints rounded(Floats values) {
    return __builtin_convertvector(values + 0.5F, Ints);
}

/// A number for each pixel, in the place of both its channels.
inline Channels doubled(Ints values) {
    return std::bit_cast<Channels>(values | values << 16);
}

/// Channels run to 255 and weights to 256, so that a shift can divide.
inline Channels weights_of(Channels channels) {
    return channels + (channels >> 7);
}

inline Channels scaled(Channels channels, Channels weights) {
    return (channels * weights + 128) >> 8;
}

inline Channels mixed(Channels from, Channels to, Channels weights) {
    return ((from << 8) + (to - from) * weights + 128) >> 8;
}

inline Channels saturated(Channels sums) {
    return (sums | -(sums >> 8)) & 0xff;
}

/// Four pixels, unpacked.
struct Colors {
    Channels red_blue;
    Channels alpha_green;

    [[nodiscard]] Pixels packed() const {
        return std::bit_cast<Pixels>(red_blue | alpha_green << 8);
    }

    [[nodiscard]] Ints alpha() const { return std::bit_cast<Ints>(alpha_green) >> 16; }

    [[nodiscard]] Colors with_alpha(Ints alpha) const {
        return {red_blue,
                std::bit_cast<Channels>((std::bit_cast<Ints>(alpha_green) & 0xff) | alpha << 16)};
    }
};

inline Colors unpacked(Pixels pixels) {
    const auto both = std::bit_cast<Channels>(pixels);
    return {both & 0xff, both >> 8};
}

inline Pixel pixel_of(Rgba color) {
    return Pixel{color.alpha} << 24 | Pixel{color.red} << 16 | Pixel{color.green} << 8 | color.blue;
}

inline Colors unpacked(Rgba color) {
    return unpacked(Pixels{} + pixel_of(color));
}

inline Colors mixed(Colors from, Colors to, Channels weights) {
    return {mixed(from.red_blue, to.red_blue, weights),
            mixed(from.alpha_green, to.alpha_green, weights)};
}

inline Colors multiplied(Colors first, Colors second) {
    return {scaled(first.red_blue, weights_of(second.red_blue)),
            scaled(first.alpha_green, weights_of(second.alpha_green))};
}

/// Only `replace` and `alpha` change the opacity of what is under the colours.
template <Blend Mode>
Colors blended(Colors over, Colors under) {
    constexpr Ints opaque{255, 255, 255, 255};
    const Channels opacity = weights_of(doubled(over.alpha()));
    if constexpr (Mode == Blend::alpha) {
        return mixed(under, over.with_alpha(opaque), opacity);
    } else if constexpr (Mode == Blend::add) {
        const Colors light = over.with_alpha(Ints{});
        return {saturated(under.red_blue + scaled(light.red_blue, opacity)),
                saturated(under.alpha_green + scaled(light.alpha_green, opacity))};
    } else if constexpr (Mode == Blend::multiply) {
        return multiplied(under, over.with_alpha(opaque));
    } else {
        return over;
    }
}

}  // namespace nightjar::raster
