#pragma once

// The packs on a player's machine.

#include "formats/asset_database.hpp"
#include "platform/paths.hpp"

namespace nightjar::app {

/// The folders in `folder` that are packs, and the zips, sorted.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

struct Installation {
    /// The installed zip. Empty if the pack was refused.
    std::filesystem::path zip = {};
    /// Whether it took the place of a pack with the same name and author.
    bool is_update = false;
};

/// Checks a zip, and copies it into the folder of installed packs.
Installation install_pack(const std::filesystem::path& zip, const std::filesystem::path& folder,
                          const formats::AssetDatabase& shipped, files::Diagnostics& diagnostics);

/// For a save's pack that is not to be found. A sentence with no full stop.
std::string missing_pack_text(const level::Pack& pack);

/// Whether a pack comes with the game, is installed, or has been opened from elsewhere.
bool is_pack_at_hand(const level::Pack& pack, const platform::UserPaths& paths);

}  // namespace nightjar::app
