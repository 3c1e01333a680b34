#pragma once

// Events as JSON Lines. No result ends with a line break.

#include <string>

#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {

std::string to_json(const EventRecord& event);

/// Much as it was written in the scenario.
std::string to_json(const Expectation& expectation);

std::string trace_json(const sim::Mission& mission, const sim::State& state);

}  // namespace nightjar::formats
