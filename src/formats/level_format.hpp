#pragma once

#include <filesystem>
#include <optional>

#include "formats/library.hpp"

namespace nightjar {

/// Reads a level from parsed JSON. The result is fit to use only if no error was reported.
Level read_level(Value root, Library library);

/// Reads a level file. Gives nothing if the file has an error.
std::optional<Level> load_level(const std::filesystem::path& path, const Library& library,
                                Diagnostics& diagnostics);

}  // namespace nightjar
