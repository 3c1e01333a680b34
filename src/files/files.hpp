#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/diagnostics.hpp"

namespace nightjar::files {

constexpr std::size_t bytes_in_megabytes(int megabytes) {
    return static_cast<std::size_t>(megabytes) << 20;
}

/// A path as text, for messages and for libraries that take UTF-8 names on every system.
std::string to_utf8(const std::filesystem::path& path);

/// The one name of a file, which need not exist yet.
std::filesystem::path full_name_of(const std::filesystem::path& file);

/// The path as one word of a shell command, in quotes if it needs them.
std::string shell_word_of(const std::filesystem::path& path);

/// The bytes of a file, unless it is too large.
std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     int most_megabytes = 16);

/// Whether `read_file` has read this file, by any name or link, since the program started.
bool was_read(const std::filesystem::path& file);

/// The files in a folder and below it whose names end with `extension`, sorted.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension);

}  // namespace nightjar::files
