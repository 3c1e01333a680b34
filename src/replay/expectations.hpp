#pragma once

#include <optional>
#include <string>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

/// Nothing if the events meet the expectation. Otherwise a few lines that give what was expected
/// and the nearest events that did happen.
std::optional<std::string> find_failure(const formats::Expectation& expectation,
                                        const formats::EventLog& events);

}  // namespace nightjar::replay
