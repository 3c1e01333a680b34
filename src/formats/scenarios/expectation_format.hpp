#pragma once

#include "formats/scenarios/scenario.hpp"

namespace nightjar::formats {

/// Whether `expect` has a hash from another release.
bool expects_another_release(json::Value list);

/// Reads `expect` for a run of so many ticks. With no level, as when it is broken, ids go
/// unchecked.
std::vector<Expectation> read_expectations(json::Value list,
                                           const std::optional<level::Level>& level,
                                           const AssetDatabase& library, int ticks);

}  // namespace nightjar::formats
