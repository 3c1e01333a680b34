#pragma once

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

/// Reports all that is wrong with a level, with warnings of what loads but is surely a mistake.
/// Returns as much of the level as could be read.
level::Level check_level(const json::JsonDocument& document, const formats::AssetDatabase& library);

/// The same for a level, a scenario or a definition.
void check_document(const json::JsonDocument& document, const formats::AssetDatabase& library);

}  // namespace nightjar::authoring
