#pragma once

// The keys of a brain and of its parts. Actions and decisions are in `sim/ai/catalogue.hpp`.

#include "formats/keys/key_row.hpp"

namespace nightjar {

/// For any parameter that is a number.
constexpr Range argument_range{0, 1e6};

const KeyRows& brain_keys();
const KeyRows& brain_state_keys();
const KeyRows& transition_keys();

}  // namespace nightjar
