#include "authoring/schema/schemas.hpp"
#include "authoring/schema/script_schema.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::authoring {
namespace schemas {
namespace {

/// A level with no definitions of its own can use only the shipped names, so a typo is caught.
Json shipped_names_unless(std::string_view definitions, const std::string& enemy_key,
                          const Json& names) {
    Json rule{{"if", requiring({definitions})}};
    rule["else"]["properties"]["enemies"]["items"]["properties"][enemy_key] = names;
    return rule;
}

}  // namespace
}  // namespace schemas

std::string level_schema(const formats::AssetDatabase& library) {
    using namespace schemas;
    SchemaBuilder builder(library);
    Json level = builder.object(formats::level_keys());
    level["properties"]["brains"]["additionalProperties"] =
        or_null({{"$ref", "brain.schema.json#/definitions/brain"}});
    level["allOf"] = {
        shipped_names_unless("units", "type", {{"enum", json::names_of(library.units)}}),
        shipped_names_unless("brains", "brain",
                             or_null({{"enum", json::names_of(library.brains)}}))};

    builder.definition("trigger").update(any_of(
        {requiring({"do"}), requiring({"text"}), requiring({"checkpoint"}), requiring({"id"})}));
    define_script(sim::Script::trigger, library, builder);
    builder.definition("unit").update(required_unless("like", {"brain", "sprite"}));
    // Only a unit in a file of its own has its `format` read.
    builder.definition("unit")["properties"]["format"] = {
        {"description", formats::format_key().meaning}};
    return builder.file_text("Nightjar level", level);
}

}  // namespace nightjar::authoring
