#pragma once

// The `difficulty` object of scenarios and settings.

#include <string>

#include "json/value.hpp"
#include "sim/difficulty.hpp"

namespace nightjar::formats {

sim::Difficulty read_difficulty(json::Value value);
std::string to_json(const sim::Difficulty& difficulty);

}  // namespace nightjar::formats
