#pragma once

#include <filesystem>
#include <optional>

#include "formats/asset_database.hpp"

namespace nightjar {

/// Reads a level from parsed JSON. The result is fit to use only if no error was reported.
Level read_level(Value root, AssetDatabase library);

/// Reads a level file. Gives nothing if the file has an error.
std::optional<Level> load_level(const std::filesystem::path& path, const AssetDatabase& library,
                                Diagnostics& diagnostics);

}  // namespace nightjar
