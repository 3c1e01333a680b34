#pragma once

#include "replay/testing/verdict.hpp"

namespace nightjar::replay {

/// Indented lines that say what went wrong first, what led to it and how to watch it, and then
/// give each unmet expectation. The verdict must have at least one.
std::string report_failure(const sim::Mission& mission, const formats::Scenario& scenario,
                           const Verdict& verdict);

}  // namespace nightjar::replay
