#pragma once

// The text of the JSON Schemas in `assets/schemas/`, made from the game's own tables.

#include <array>
#include <string>

#include "formats/asset_database.hpp"

namespace nightjar::authoring {

constexpr auto schema_kinds = std::to_array<std::string_view>(
    {"level", "brain", "scenario", "unit", "operative", "thing", "species", "pack"});

std::string level_schema(const formats::AssetDatabase& library);
std::string brain_schema(const formats::AssetDatabase& library);
std::string scenario_schema(const formats::AssetDatabase& library);

/// `kind` is one of `schema_kinds`.
std::string schema_named(std::string_view kind, const formats::AssetDatabase& library);

}  // namespace nightjar::authoring
