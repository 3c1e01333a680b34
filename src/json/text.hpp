#pragma once

// Writing JSON values.

#include <span>
#include <string>
#include <string_view>

#include "core/vec2.hpp"

namespace nightjar {

std::string to_json(std::string_view text);
/// To four decimal places, without trailing zeros.
std::string to_json(double number);
std::string to_json(Vec2 point);
std::string to_json(std::span<const Vec2> points);

/// A user's text made fit for a one-line message: escaped, and cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace nightjar
