#pragma once

// Events as JSON Lines. No result ends with a line break.

#include <string>

#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"
#include "sim/state.hpp"

namespace nightjar {

std::string to_json(const EventRecord& event);

/// Much as it was written in the scenario.
std::string to_json(const Expectation& expectation);

std::string trace_json(const Mission& mission, const State& state);

}  // namespace nightjar
