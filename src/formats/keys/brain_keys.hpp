#pragma once

// The format of a brain. Its actions and decisions are listed in `sim/ai/catalogue.hpp`.

#include "formats/keys/key_table.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::formats {

/// For any parameter that is a number.
constexpr json::Range argument_range{0, 1e6};

/// When a list of actions runs: in a brain, once or in every tick; or when a trigger fires.
enum class When { once, every_tick, triggered };

namespace as {

const ValueFormat<level::Brain>& brain();

// script_calls.cpp
ValueFormat<std::vector<level::Call>> actions(When when);
ValueFormat<level::Condition> condition(sim::Script script);

}  // namespace as
}  // namespace nightjar::formats
