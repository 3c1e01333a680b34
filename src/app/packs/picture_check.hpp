#pragma once

#include "formats/asset_database.hpp"

namespace nightjar::app {

/// Adds the folder of sprites of each of a level's enemies, whose type may be the level's own.
void add_enemy_folders(const level::Level& level, std::set<std::string>& folders);

/// Warns of a pack's figures that load, but would never be drawn or would be drawn enormous.
/// `library` is `shipped` with the pack, and `used` has the folders that its levels name.
void warn_of_odd_figures(const formats::AssetDatabase& library,
                         const formats::AssetDatabase& shipped, std::set<std::string> used,
                         files::Diagnostics& diagnostics);

}  // namespace nightjar::app
