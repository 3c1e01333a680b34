#pragma once

#include <stop_token>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

/// A recorded test as a plan: each order waits for whatever the player seems to have waited for,
/// and the expectations have no times. Under the same rules, each order keeps its very tick. It
/// simulates the run several times over, and if told to stop, its result is of no use.
formats::Scenario plan_of(formats::Scenario test, const std::stop_token& stop = {});

}  // namespace nightjar::replay
