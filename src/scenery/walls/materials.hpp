#pragma once

// Colours that several wall styles share, and the effects of rust and moss.

#include "scenery/noise.hpp"
#include "scenery/walls/relief.hpp"

namespace nightjar::scenery {

constexpr Color rust = rgb(0x98542c);
constexpr Color moss = rgb(0x6c8c40);
constexpr Color rubber = rgb(0x24262a);
constexpr Color dark_iron = rgb(0x50545c);
constexpr Color bright_steel = rgb(0xc4ccd0);
constexpr Color brass = rgb(0xffd060);
constexpr Color window_glass = rgb(0x78c0e8);
constexpr Color warning_red = rgb(0xf04830);
constexpr Color pale_timber = rgb(0xe0b47c);
constexpr Color crushed_stone = rgb(0xd8c4a4);

inline Color rusted(Color color, const ReliefPixel& pixel) {
    const float wear = clouds(pixel.point, 0.9F) + 0.25F * ramp(0.4F, 0, pixel.depth);
    return mix(dimmed(color, 1 - 0.06F * wear), rust, 0.55F * ramp(0.35F, 0.85F, wear));
}

inline Color weathered(Color color, const ReliefPixel& pixel, float mossiness) {
    const float damp = clouds(pixel.point, 1.3F);
    const float grain = noise(pixel.point, 0.06F);
    const Color worn = dimmed(color, 1 + 0.05F * grain - 0.1F * damp);
    return mix(worn, moss, mossiness * ramp(0.2F, 0.7F, damp + 0.2F * grain));
}

}  // namespace nightjar::scenery
