#include "authoring/schema/schemas.hpp"

#include "authoring/schema/schema_builder.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/packs/pack_format.hpp"

namespace nightjar::authoring {
namespace schemas {
namespace {

/// The schema of a file that is one table of keys. Such files belong to packs, which bring sprites
/// and sounds of their own, so the known ones are offered and any other is allowed.
std::string table_schema(std::string_view kind, const formats::KeyRows& rows,
                         const formats::AssetDatabase& library) {
    SchemaBuilder builder(library);
    Json values;
    for (const formats::KeyRow& row : rows) {
        if (row.vocabulary != formats::Vocabulary::nothing) {
            values[std::string(row.name)] =
                any_of({one_word_of(words_in(row, library)), of_type("string")});
        }
    }
    Json root = builder.object(rows, values);
    if (std::ranges::count(root["required"], "format") == 0) {
        root["required"].push_back("format");
    }
    if (kind == "unit") {
        root.update(required_unless("like", {"brain", "sprite"}));
    } else if (kind == "pack") {
        root["properties"]["levels"]["items"] = {{"type", "string"},
                                                 {"pattern", R"(^[^/\\]+\.json$)"}};
    }
    return builder.file_text("Nightjar " + std::string(kind), root);
}

}  // namespace
}  // namespace schemas

std::string schema_named(std::string_view kind, const formats::AssetDatabase& library) {
    const std::map<std::string_view, const formats::KeyRows*> tables{
        {"unit", &formats::as::unit().row.members},
        {"operative", &formats::as::operative_type().row.members},
        {"thing", &formats::as::thing_type().row.members},
        {"species", &formats::as::species().row.members},
        {"pack", &formats::pack_keys()}};
    if (tables.contains(kind)) {
        return schemas::table_schema(kind, *tables.at(kind), library);
    }
    if (kind == "brain") {
        return brain_schema(library);
    }
    return kind == "scenario" ? scenario_schema(library) : level_schema(library);
}

}  // namespace nightjar::authoring
