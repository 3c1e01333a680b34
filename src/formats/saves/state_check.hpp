#pragma once

#include <string>

#include "level/level.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {

/// The game trusts its `State`, and a save may have been edited. This names the first value that
/// is unsafe to play on with, such as `/state/enemies/2/mind/state`, or is empty if there is none.
std::string find_unsafe_value(const level::Level& level, const sim::State& state);

}  // namespace nightjar::formats
