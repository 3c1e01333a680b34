#pragma once

// The hash in an `end` event: 16 hexadecimal digits. The first six name the release that made it,
// since any release may change the rules or the fields of `State`.

#include <string>
#include <string_view>

#include "sim/state.hpp"

namespace nightjar::formats {

std::string end_hash_of(const sim::State& state);

/// True for a well-formed hash that this release cannot have made.
bool is_from_another_release(std::string_view hash);

}  // namespace nightjar::formats
