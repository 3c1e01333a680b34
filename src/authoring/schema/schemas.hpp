#pragma once

// The text of the JSON Schemas in `assets/schemas/`, made from the game's own tables.

#include <string>

#include "formats/asset_database.hpp"

namespace nightjar {

std::string level_schema(const AssetDatabase& library);
std::string brain_schema(const AssetDatabase& library);
std::string scenario_schema(const AssetDatabase& library);

/// `kind` is `level`, `brain` or `scenario`.
inline std::string schema_named(std::string_view kind, const AssetDatabase& library) {
    if (kind == "brain") {
        return brain_schema(library);
    }
    return kind == "scenario" ? scenario_schema(library) : level_schema(library);
}

}  // namespace nightjar
