#pragma once

// Brings the times that a scenario expects up to date, as `nightjar test --update` does.

#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"

namespace nightjar::replay {

struct TimeUpdate {
    /// The scenario with new times, which passes. Nothing if the story has changed.
    std::optional<formats::Scenario> scenario = {};
    /// Otherwise, how it has changed.
    std::string refusal = {};
};

/// Moves the time of each expectation that fails to when its event now happens, and lengthens the
/// run if that is later than its end. A `never` is not moved, and nor is any order.
TimeUpdate update_times(const sim::Mission& mission, formats::Scenario scenario);

/// A line for each time that differs.
std::vector<std::string> describe_new_times(const formats::Scenario& before,
                                            const formats::Scenario& after);

}  // namespace nightjar::replay
