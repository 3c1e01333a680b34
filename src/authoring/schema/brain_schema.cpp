#include "authoring/schema/schemas.hpp"
#include "authoring/schema/script_schema.hpp"
#include "formats/keys/brain_keys.hpp"

namespace nightjar::authoring {

std::string brain_schema(const formats::AssetDatabase& library) {
    using namespace schemas;
    SchemaBuilder builder(library);
    builder.definition("brain") = builder.object(formats::as::brain().row.members);
    builder.definition("brain").update(required_unless("like", {"start", "states"}));
    define_script(sim::Script::brain, library, builder);
    // Inside a level, a brain needs no `format`.
    const Json root{{"allOf", Json::array({defined("brain")})},
                    {"required", Json::array({"format"})}};
    return builder.file_text("Nightjar brain", root);
}

}  // namespace nightjar::authoring
