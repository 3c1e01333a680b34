#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"

namespace nightjar {

/// A level that follows its file, keeping the last good version while the file is broken.
class LevelFile {
public:
    /// The level is fit to use only if no error was reported. The library must outlive this.
    LevelFile(std::filesystem::path path, const AssetDatabase& library, Diagnostics& diagnostics);

    /// Reads the file again if it has been saved. Returns whether that gave a new level.
    bool reload_if_saved();

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// What is wrong with the file as it is now.
    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

    /// The first of `check`'s warnings about the last save, or empty.
    [[nodiscard]] const std::string& warning() const { return warning_; }

private:
    /// Null, having reported why, unless `bytes_` holds a level with no errors.
    std::unique_ptr<JsonDocument> load(Diagnostics& diagnostics);

    std::filesystem::path path_;
    const AssetDatabase* library_;
    /// What the file held when it was last loaded or refused. Times and sizes are no substitute:
    /// some file systems keep whole seconds, and changing one digit keeps the size.
    std::optional<std::string> bytes_;
    /// The file was missing or empty at the last look, as it is in the middle of some saves.
    bool was_blank_ = false;
    Level level_;
    std::vector<Diagnostic> errors_;
    std::string warning_;
};

}  // namespace nightjar
