#pragma once

#include <cstdint>

namespace nightjar {

/// Each channel runs from 0 to 1. Alpha is not premultiplied.
struct Color {
    float red = 1;
    float green = 1;
    float blue = 1;
    float alpha = 1;

    bool operator==(const Color&) const = default;
};

/// A colour written as on the web: `rgb(0xffcc00)`.
constexpr Color rgb(std::uint32_t hex, float alpha = 1) {
    const auto channel = [hex](int shift) { return static_cast<float>(hex >> shift & 0xff) / 255; };
    return {channel(16), channel(8), channel(0), alpha};
}

constexpr Color faded(Color color, float opacity) {
    return {color.red, color.green, color.blue, color.alpha * opacity};
}

constexpr Color dimmed(Color color, float brightness) {
    return {color.red * brightness, color.green * brightness, color.blue * brightness, color.alpha};
}

constexpr Color mix(Color from, Color to, float fraction) {
    const auto blend = [fraction](float first, float last) {
        return first + (last - first) * fraction;
    };
    return {blend(from.red, to.red), blend(from.green, to.green), blend(from.blue, to.blue),
            blend(from.alpha, to.alpha)};
}

}  // namespace nightjar
