#pragma once

// The closing sections of docs/brains.md and docs/levels.md, made from the game's own tables.

#include <string>

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

std::string brain_reference(const formats::AssetDatabase& library);
std::string level_reference(const formats::AssetDatabase& library);

}  // namespace nightjar::authoring
