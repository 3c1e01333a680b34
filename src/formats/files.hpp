#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/diagnostics.hpp"

namespace nightjar {

/// The bytes of a file of at most 16 MB.
std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics);

/// Writes the whole file or leaves the old one as it was. Throws `std::system_error` on failure.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The files in a folder and below it whose names end with `extension`, sorted.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension);

}  // namespace nightjar
