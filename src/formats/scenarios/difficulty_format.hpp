#pragma once

// The `difficulty` object of scenarios and settings.

#include <string>

#include "json/value.hpp"
#include "sim/difficulty.hpp"

namespace nightjar {

Difficulty read_difficulty(Value value);
std::string to_json(const Difficulty& difficulty);

}  // namespace nightjar
