#pragma once

#include <filesystem>
#include <string>

namespace nightjar::authoring {

/// The text of a small playable level, named after the file that it is meant for.
std::string starter_level(const std::filesystem::path& assets, const std::filesystem::path& file);

}  // namespace nightjar::authoring
