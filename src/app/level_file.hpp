#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/packs/watched_pack.hpp"

namespace nightjar::app {

/// A level that follows its file and any pack, keeping the last good version while either is
/// broken.
class LevelFile {
public:
    /// The level is fit to use only if no error was reported. The library must outlive this.
    /// The levels of a pack may share one `pack`. With none, the level looks for its own.
    LevelFile(std::filesystem::path path, const formats::AssetDatabase& library,
              files::Diagnostics& diagnostics,
              std::shared_ptr<formats::WatchedPack> pack = nullptr);

    /// Reads the level again if it, or its pack, has been saved. Returns whether that gave a new
    /// level.
    bool reload_if_saved();

    [[nodiscard]] const level::Level& level() const { return level_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// What is wrong with the file as it is now.
    [[nodiscard]] const std::vector<files::Diagnostic>& errors() const { return errors_; }

    /// The first of `check`'s warnings about the last save, or empty.
    [[nodiscard]] const std::string& warning() const { return warning_; }

private:
    /// Nothing, having reported why, if the file cannot be read or its pack has an error.
    std::optional<std::string> read_bytes(files::Diagnostics& diagnostics) const;
    /// Returns whether the pack's assets differ from those that the level was last read with.
    bool take_library_of_pack();
    void keep_errors(const files::Diagnostics& diagnostics);
    /// Null, having reported why, unless `bytes_` holds a level with no errors.
    std::unique_ptr<json::JsonDocument> load(files::Diagnostics& diagnostics);

    std::filesystem::path path_;
    /// Null unless the level belongs to a pack.
    std::shared_ptr<formats::WatchedPack> pack_;
    formats::SharedLibrary library_;
    /// What the file held when it was last loaded or refused. Times and sizes are no substitute:
    /// some file systems keep whole seconds, and changing one digit keeps the size.
    std::optional<std::string> bytes_;
    /// The file was missing or empty at the last look, as it is in the middle of some saves.
    bool was_blank_ = false;
    level::Level level_;
    std::vector<files::Diagnostic> errors_;
    std::string warning_;
};

}  // namespace nightjar::app
