#pragma once

#include <filesystem>

namespace nightjar::platform {

/// The shipped files are found beside the program, wherever it is run from.
std::filesystem::path assets_folder();
std::filesystem::path levels_folder();

std::filesystem::path home_folder();

/// Where one user's files are kept. None of them need exist yet.
struct UserPaths {
    std::filesystem::path saves;
    std::filesystem::path progress;
    std::filesystem::path settings;
    std::filesystem::path replays = {};
    std::filesystem::path tests = {};
    /// The folder for their own levels, and the list of those that they keep elsewhere.
    std::filesystem::path levels = {};
    std::filesystem::path known_levels = {};
    /// Edits that have not been saved.
    std::filesystem::path recovery = {};
    /// The zips of installed packs.
    std::filesystem::path packs = {};
};

UserPaths user_paths();

}  // namespace nightjar::platform
