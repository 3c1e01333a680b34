#pragma once

#include <optional>
#include <string>

#include "json/document.hpp"
#include "sim/mission.hpp"

namespace nightjar {

/// Answers a `cone`, `sees` or `path` question with a line of JSON, or reports its errors.
std::optional<std::string> answer_query(const JsonDocument& question, const Mission& mission);

}  // namespace nightjar
