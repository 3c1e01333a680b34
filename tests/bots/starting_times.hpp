#pragma once

#include <span>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::bots {

/// Fails the running test unless every bot dies, from each of twelve starting times. Each start
/// copies the next of a mission's wins, so that no way in is the soft one.
void expect_every_bot_to_die(std::span<const formats::Scenario> wins);

}  // namespace nightjar::bots
