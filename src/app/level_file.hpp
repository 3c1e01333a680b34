#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/library.hpp"

namespace nightjar {

/// A level that follows its file, keeping the last good version while the file is broken.
class LevelFile {
public:
    /// The level is fit to use only if no error was reported. The library must outlive it.
    LevelFile(std::filesystem::path path, const Library& library, Diagnostics& diagnostics);

    /// Reads the file again if it has been saved. Returns whether that gave a new level.
    bool reload_if_saved();

    [[nodiscard]] const Level& level() const { return level_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// What is wrong with the file as it is now.
    [[nodiscard]] const std::vector<std::string>& errors() const { return errors_; }

    /// The first of `check`'s warnings about the last save, or empty.
    [[nodiscard]] const std::string& warning() const { return warning_; }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] Stamp read_stamp() const;

    std::filesystem::path path_;
    const Library* library_;
    Stamp stamp_;
    Level level_;
    std::vector<std::string> errors_;
    std::string warning_;
};

}  // namespace nightjar
