#pragma once

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

/// Reports all that is wrong with a level, a scenario or a definition. For a level, that includes
/// warnings of things that load but are surely mistakes.
void check_document(const json::JsonDocument& document, const formats::AssetDatabase& library);

}  // namespace nightjar::authoring
