#pragma once

// Taking apart the text of attributes and properties.

#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "json/value.hpp"

namespace nightjar::tiled {

/// `true`, `false`, `1` or `0`.
std::optional<bool> flag_in(std::string_view text);

/// Makes `Patrol Car`, `PatrolCar` and `patrol_car` equal.
std::string normalised_name(std::string_view name);

/// A user's text, fit for a message.
std::string in_quotes(std::string_view text);

/// `; did you mean "guard"?`, or nothing if no word is close.
std::string suggestion_for(std::string_view word, const Words& known,
                           std::string_view purpose = {});

}  // namespace nightjar::tiled
