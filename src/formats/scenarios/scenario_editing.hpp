#pragma once

// Changes to the times in a scenario's file, which leave its comments and layout as they are.

#include "formats/scenarios/scenario.hpp"

namespace nightjar::formats {

/// The text of `document`, which was read as `before`, with the times and hashes of `after`. An
/// order that waits in `before` and is timed in `after` gets a `t` in place of its `when`.
std::string retimed_text(const json::JsonDocument& document, const Scenario& before,
                         const Scenario& after);

/// The same text for a file in another folder: its level's path, if relative, starts from there.
std::string moved_text(std::string text, const Scenario& scenario,
                       const std::filesystem::path& new_file);

}  // namespace nightjar::formats
