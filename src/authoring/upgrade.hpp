#pragma once

// Converting a level to the newest format.

#include <optional>
#include <string>
#include <vector>

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

struct Upgrade {
    /// The level's text, with all but its `format` as it was written.
    std::string text;
    int old_format = 1;
    /// A paragraph for each group of operatives, enemies or things that will play differently.
    std::vector<std::string> differences;
};

/// Gives nothing, and reports why, if the level has an error in either format.
std::optional<Upgrade> upgrade_level(const json::JsonDocument& document,
                                     const formats::AssetDatabase& library);

}  // namespace nightjar::authoring
