#pragma once

// Taking apart the text of attributes and properties.

#include <optional>
#include <string>
#include <string_view>

#include "json/value.hpp"

namespace nightjar::tiled {

constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text);

/// Removes the first item and its separator from a list, and returns that item, trimmed.
std::string_view take_item(std::string_view& list, std::string_view separators = ",");

std::optional<double> number_in(std::string_view text);
/// `true`, `false`, `1` or `0`.
std::optional<bool> flag_in(std::string_view text);

/// Makes `Patrol Car`, `PatrolCar` and `patrol_car` equal.
std::string folded(std::string_view name);

/// A user's text, fit for a message.
std::string in_quotes(std::string_view text);

/// `; did you mean "guard"?`, or nothing if no word is close.
std::string suggestion_for(std::string_view word, const Words& known);

}  // namespace nightjar::tiled
