#pragma once

#include <string>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar::sim {

/// Half a year of ticks, and far enough from the end of `int` that sums cannot overflow.
constexpr int largest_number = 1'000'000'000;
/// The limit on metres and metres a second. The stats let no bullet go further or faster.
constexpr float largest_coordinate = 20'000;

/// Forecasts and searches tick partial copies of the state, which may lack birds, and may have the
/// squad hidden where there is no hideout.
enum class Completeness { whole, partial };

/// The first field that breaks what the rules take for granted, such as `/enemies/2/mind/state`, or
/// empty. Every index that is added to `State` needs a line in this check. Debug builds assert it
/// after each tick, and a loaded save must pass it.
std::string find_broken_invariant(const level::Level& level, const State& state,
                                  Completeness completeness);

}  // namespace nightjar::sim
