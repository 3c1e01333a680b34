#pragma once

// The text of the JSON Schemas in `assets/schemas/`, made from the game's own tables.

#include <string>

#include "formats/library.hpp"

namespace nightjar {

std::string level_schema(const Library& library);
std::string brain_schema(const Library& library);
std::string scenario_schema(const Library& library);

/// `kind` is `level`, `brain` or `scenario`.
inline std::string schema_named(std::string_view kind, const Library& library) {
    if (kind == "brain") {
        return brain_schema(library);
    }
    return kind == "scenario" ? scenario_schema(library) : level_schema(library);
}

}  // namespace nightjar
