#pragma once

#include <optional>
#include <string>

#include "json/document.hpp"
#include "sim/mission.hpp"

namespace nightjar::formats {

/// Answers a `cone`, `sees` or `path` question with a line of JSON, or reports its errors.
std::optional<std::string> answer_query(const json::JsonDocument& question,
                                        const sim::Mission& mission);

}  // namespace nightjar::formats
