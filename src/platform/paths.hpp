#pragma once

#include <filesystem>

namespace nightjar {

/// Both are beside the program, wherever it is run from.
std::filesystem::path assets_folder();
std::filesystem::path levels_folder();

/// In the user's data folder. It may not exist yet.
std::filesystem::path saves_folder();

}  // namespace nightjar
