#pragma once

// Adding brains, units, operatives, species and things to an `AssetDatabase`. One that has the name
// of another takes its place.

#include <array>

#include "formats/asset_database.hpp"

namespace nightjar::formats {

/// In the order of reading, as a unit names a brain.
constexpr auto definition_folders =
    std::to_array<std::string_view>({"brains", "units", "operatives", "species", "things"});

using Documents = std::vector<std::unique_ptr<json::JsonDocument>>;

/// Checks the `format` of a brain or a type, which is not that of a level.
bool check_definition_format(json::Value definition);

/// A faulty definition is usually added, so that all which name it do not report it as unknown.
enum class IfFaulty { add, leave_out };

/// Adds the definition in a file of one of `definition_folders`, named as that file is.
void add_definition(AssetDatabase& library, std::string_view folder,
                    const json::JsonDocument& document, IfFaulty if_faulty = IfFaulty::add);

/// Puts each of a folder's documents after the one that it is `like`.
void sort_by_inheritance(Documents& documents);

/// A library with the same sounds and sprites, and these definitions in place of its own.
AssetDatabase with_definitions(const AssetDatabase& library,
                               const std::vector<level::Definition>& definitions,
                               files::Diagnostics& diagnostics);

/// Adds a level's own `brains` and `units`.
void add_level_definitions(AssetDatabase& library, json::Value brains, json::Value units);

}  // namespace nightjar::formats
