#pragma once

// Reading copies a type into each enemy, and a pack's definitions into each level. These limits
// keep a small pack from filling the memory in that way.

#include "json/value.hpp"
#include "level/level.hpp"

namespace nightjar::formats {

/// Reports a key, a `title` or a `sprite` that is too long, anywhere in one of a pack's files.
/// Returns whether there is none.
bool check_name_lengths(json::Value value);

/// Reports, at `root`, a pack's level that has more than its share of the size allowed to them all.
void check_share_of_pack(const level::Level& level, json::Value root);

}  // namespace nightjar::formats
