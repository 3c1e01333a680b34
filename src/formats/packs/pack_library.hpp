#pragma once

// Adding a pack's own sounds, sprites and definitions to the game's.

#include <memory>

#include "formats/asset_database.hpp"

namespace nightjar::formats {

using SharedLibrary = std::shared_ptr<const AssetDatabase>;

/// A library that also has the names of a pack's sounds and sprites. `pack` may be null.
AssetDatabase with_media_of(std::shared_ptr<const level::Pack> pack, AssetDatabase library);

/// A library that has all of a pack's own things too. Null if `pack` is, or has a faulty
/// definition.
SharedLibrary with_pack(const std::shared_ptr<const level::Pack>& pack,
                        const AssetDatabase& shipped, files::Diagnostics& diagnostics);

/// The library for a file, which need not exist: that of the pack that it is in, or else `shipped`,
/// which must outlive the result. Null if the pack has an error.
SharedLibrary library_for(const std::filesystem::path& file, const AssetDatabase& shipped,
                          files::Diagnostics& diagnostics);

/// A JSON file, and the library to read it with.
struct OpenedFile {
    SharedLibrary library = {};
    std::string bytes = {};
    /// Null if the file, or its pack, cannot be read.
    std::unique_ptr<json::JsonDocument> document = {};
};

/// How every command opens a file that may be a level. The file may be inside a pack's zip.
OpenedFile open_file(const std::filesystem::path& file, const AssetDatabase& shipped,
                     files::Diagnostics& diagnostics);

/// The bytes of a file beside a pack's `pack.json`.
std::optional<std::string> read_pack_file(const level::Pack& pack, const std::string& name,
                                          files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
