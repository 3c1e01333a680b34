#pragma once

// The files in `assets/staging/`: the game's usual barks and beats, and the staging of released
// missions, whose own files can never change.

#include <filesystem>
#include <string>

#include "formats/keys/load_context.hpp"

namespace nightjar::formats {

/// Reads the folder. The library must hold the brains whose states the barks name.
std::shared_ptr<const ShippedStaging> load_shipped_staging(const std::filesystem::path& folder,
                                                           const AssetDatabase& library,
                                                           files::Diagnostics& diagnostics);

/// Gives the level that has just been read from this text whatever the game ships for it.
void add_shipped_staging(const std::string& level_text, LoadContext& context);

/// Reads one released mission's file into its level.
void read_restaging(json::Value root, LoadContext& context);

}  // namespace nightjar::formats
