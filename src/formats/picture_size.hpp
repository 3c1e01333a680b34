#pragma once

#include <string>

#include "files/diagnostics.hpp"

namespace nightjar::formats {

/// The limit on a sprite's width and height: pixels of a PNG, or units of an SVG.
constexpr int largest_picture = 2048;

bool is_png_name(std::string_view file);

/// The width and height in a file's header, which SDL2_image cannot read without decoding it all.
std::optional<Vec2> size_of_png(std::string_view bytes);
std::optional<Vec2> size_of_jpeg(std::string_view bytes);

/// Reads the size that an SVG or PNG file claims, without decoding it. Reports an error, and
/// returns false, if it claims none or is over the limit.
bool check_picture_size(const std::string& bytes, const std::string& file,
                        files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
