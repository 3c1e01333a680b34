#pragma once

// The format of a brain. Its actions and decisions are listed in `sim/ai/catalogue.hpp`.

#include "formats/keys/key_table.hpp"

namespace nightjar::formats {

/// For any parameter that is a number.
constexpr json::Range argument_range{0, 1e6};

/// When a list of actions runs.
enum class When { once, every_tick };

namespace as {

const ValueFormat<level::Brain>& brain();

// brain_calls.cpp
ValueFormat<std::vector<level::Call>> actions(When when);
ValueFormat<level::Condition> condition();

}  // namespace as
}  // namespace nightjar::formats
