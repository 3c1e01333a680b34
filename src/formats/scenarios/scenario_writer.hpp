#pragma once

#include <filesystem>
#include <string>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::formats {

/// The path by which a scenario that is written to `scenario_file` names its level.
std::filesystem::path path_from(const std::filesystem::path& scenario_file,
                                const std::filesystem::path& level_file);

/// The value of a scenario's `level`: the path, or the level itself, as for `scenario_text`.
std::string level_value_text(const level::Level& level, const std::filesystem::path& level_path);

/// The text of a scenario file, which reads back to the very same orders. The file names its level
/// by `level_path`, which is relative to that file or absolute. If the path is empty, or is one
/// that a scenario cannot spell, the file holds the level itself.
std::string scenario_text(const Scenario& scenario, const std::filesystem::path& level_path,
                          const std::string& note);

}  // namespace nightjar::formats
