#pragma once

// A State as plain bytes, for this process's own memory. Unlike a save, the bytes have no version
// and are not checked, so they must never come from a file.

#include <cstddef>
#include <span>
#include <vector>

#include "sim/state.hpp"

namespace nightjar::replay {

std::vector<std::byte> bytes_of_state(const sim::State& state);
sim::State state_of_bytes(std::span<const std::byte> bytes);

}  // namespace nightjar::replay
