#pragma once

#include <optional>
#include <string>

#include "files/diagnostics.hpp"

namespace nightjar::formats {

/// Warns of each part of a sprite that the rasteriser would misread; see docs/assets.md. If the
/// width or height has a unit, returns the size of the `viewBox`, which is to be used instead.
std::optional<Vec2> check_svg(const std::string& text, const std::string& file,
                              files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
