#pragma once

#include "core/color.hpp"
#include "core/vec2.hpp"

namespace nightjar::scenery {

/// The unit vector opposite to `moon_shadow`.
constexpr Vec2 to_moon{-0.643F, -0.766F};

/// The colour of shadows, gaps and outlines.
constexpr Color ink = rgb(0x0b0f1a);
constexpr Color highlight = rgb(0xfffbea);
/// Snow that lies on objects. It is whiter than snow on the ground, so that they stand out.
constexpr Color fresh_snow = rgb(0xf8fbff);

/// The colour of a sloping face. `downhill` is zero for a flat face, and about 1 for a steep one.
constexpr Color lit(Color color, Vec2 downhill) {
    constexpr float contrast = 0.5F;
    return dimmed(color, 1 + contrast * dot(downhill, to_moon));
}

}  // namespace nightjar::scenery
