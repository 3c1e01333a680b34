#pragma once

// Which files belong to a pack, and which pack a file belongs to.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "files/bundle.hpp"
#include "level/pack.hpp"

namespace nightjar::formats {

constexpr std::string_view manifest_name = "pack.json";

const files::BundleRules& pack_rules();

/// One of a pack's files. It must not outlive the pack.
struct PackFile {
    /// Its path below its folder, with no extension, such as `van/body`.
    std::string name;
    /// Its whole path, for messages.
    std::string path;
    const std::string* bytes = nullptr;
};

/// The files in one of a pack's folders, such as `sprites`. None if `pack` is null.
std::vector<PackFile> files_in(const level::Pack* pack, std::string_view folder);

/// Warns of each file or folder that was left out, but seems meant for the game.
void warn_of_misplaced_files(const std::filesystem::path& pack,
                             const std::vector<std::string>& left_out,
                             files::Diagnostics& diagnostics);

/// The pack that a user means by a folder, a zip or a `pack.json`. Nothing for any other path.
std::optional<std::filesystem::path> pack_named_by(const std::filesystem::path& path);

/// The pack that a file is in: beside its `pack.json`, among its definitions, or inside its zip, as
/// in `convoy.zip/one.json`. The file need not exist.
std::optional<std::filesystem::path> pack_around(const std::filesystem::path& file);

/// The pack that a path names, or else that it is in.
inline std::optional<std::filesystem::path> pack_of(const std::filesystem::path& path) {
    const std::optional<std::filesystem::path> named = pack_named_by(path);
    return named ? named : pack_around(path);
}

}  // namespace nightjar::formats
