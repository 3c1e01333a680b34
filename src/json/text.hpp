#pragma once

// Small pieces of JSON text.

#include <span>
#include <string>
#include <string_view>

#include "core/vec2.hpp"

namespace nightjar::json {

std::string to_json(std::string_view text);
/// To four decimal places, without trailing zeros.
std::string to_json(double number);
std::string to_json(Vec2 point);
std::string to_json(std::span<const Vec2> points);

/// The length of the `//` or `/* */` comment that the text starts with. Zero if there is none, or
/// if it is never closed.
std::size_t comment_length(std::string_view text);

/// A user's text made fit for a one-line message: escaped, and cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace nightjar::json
