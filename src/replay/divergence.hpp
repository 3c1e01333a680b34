#pragma once

#include <optional>
#include <string>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

/// The first difference between two runs.
struct Divergence {
    /// How many ticks both had run.
    int tick = 0;
    /// The path of the field that differs, such as `/enemies/2/at`.
    std::string field;
    /// The field's value in each run, as JSON.
    std::string first;
    std::string second;
};

/// Runs two scenarios side by side until both have ended. Nothing if they never differ.
std::optional<Divergence> find_divergence(const formats::Scenario& first,
                                          const formats::Scenario& second);

/// Whether two states are the same but for the last digits of their numbers, and for single birds,
/// whose flight magnifies those.
bool differ_only_by_rounding(const sim::State& first, const sim::State& second);

}  // namespace nightjar::replay
