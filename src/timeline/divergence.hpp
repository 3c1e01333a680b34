#pragma once

#include <optional>
#include <string>

#include "formats/scenario.hpp"

namespace nightjar {

/// Where two runs first part.
struct Divergence {
    /// How many ticks both had run.
    int tick = 0;
    /// Such as `/enemies/2/at`.
    std::string field;
    /// What each had there, as JSON.
    std::string first;
    std::string second;
};

/// Runs both side by side for as long as the longer lasts. Nothing if they never differ.
std::optional<Divergence> find_divergence(const Scenario& first, const Scenario& second);

}  // namespace nightjar
