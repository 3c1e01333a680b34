#pragma once

// Where an author's own levels are found: in their folder, and wherever else they have been opened.

#include <filesystem>
#include <vector>

#include "json/value.hpp"

namespace nightjar::app {

/// The paths in the file of known levels, the latest first.
std::vector<std::string> read_known_levels(json::Value root);

/// Whole paths, each once, of the files that still exist. `known` is the file that lists those
/// outside the folder.
std::vector<std::filesystem::path> own_level_files(const std::filesystem::path& folder,
                                                   const std::filesystem::path& known);

/// Adds a level to the file of known levels. That list is only a convenience, so a failure to write
/// it is ignored.
void remember_level(const std::filesystem::path& known, const std::filesystem::path& level);
/// The same for a pack's folder or zip.
void remember_pack(const std::filesystem::path& known, const std::filesystem::path& pack);

}  // namespace nightjar::app
