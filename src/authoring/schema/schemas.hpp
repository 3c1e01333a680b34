#pragma once

// The text of the JSON Schemas in `assets/schemas/`, made from the game's own tables.

#include <string>

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

std::string level_schema(const formats::AssetDatabase& library);
std::string brain_schema(const formats::AssetDatabase& library);
std::string scenario_schema(const formats::AssetDatabase& library);

/// `kind` is `level`, `brain` or `scenario`.
inline std::string schema_named(std::string_view kind, const formats::AssetDatabase& library) {
    if (kind == "brain") {
        return brain_schema(library);
    }
    return kind == "scenario" ? scenario_schema(library) : level_schema(library);
}

}  // namespace nightjar::authoring
