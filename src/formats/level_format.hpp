#pragma once

#include <filesystem>
#include <optional>

#include "formats/asset_database.hpp"

namespace nightjar::formats {

/// Reads a level from parsed JSON. The result is fit to use only if no error was reported.
level::Level read_level(json::Value root, const AssetDatabase& library);

/// Reads a level file, with the pack that it belongs to. Gives nothing if the file has an error.
std::optional<level::Level> load_level(const std::filesystem::path& path,
                                       const AssetDatabase& library,
                                       files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
