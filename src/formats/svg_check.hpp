#pragma once

#include <optional>
#include <string>

#include "files/diagnostics.hpp"

namespace nightjar::formats {

/// How the warning about a file that cannot be parsed begins.
constexpr std::string_view invalid_xml = "invalid XML: ";

/// Warns of each part of a sprite that the rasteriser would misread; see docs/assets.md. Returns
/// its width and height; or, if those are missing or have a unit, the size of any `viewBox`.
std::optional<Vec2> check_svg(const std::string& text, const std::string& file,
                              files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
