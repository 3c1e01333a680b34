#pragma once

// The format of a brain. Its actions and decisions are listed in `sim/ai/catalogue.hpp`.

#include "formats/keys/key_table.hpp"

namespace nightjar {

/// For any parameter that is a number.
constexpr Range argument_range{0, 1e6};

/// When a list of actions runs.
enum class When { once, every_tick };

namespace as {

const ValueFormat<Brain>& brain();

// brain_calls.cpp
ValueFormat<std::vector<Call>> actions(When when);
ValueFormat<Condition> condition();

}  // namespace as
}  // namespace nightjar
