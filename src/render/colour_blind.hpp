#pragma once

#include "core/color.hpp"

namespace nightjar::render {

/// Moves a strong colour to one of four that differ in lightness and from blue to yellow, which is
/// what red-green colour blindness leaves. Going by hue also covers the colours in authors' files.
Color for_colour_blind(Color color);

}  // namespace nightjar::render
