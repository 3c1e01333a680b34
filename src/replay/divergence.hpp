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

/// Whether two states are the same but for the last digits of their numbers, and for single birds,
/// whose flight magnifies those.
bool differ_only_by_rounding(const State& first, const State& second);

}  // namespace nightjar
