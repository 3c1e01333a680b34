#pragma once

#include "authoring/schema/schema_builder.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::authoring::schemas {

/// Adds the definitions of the actions and conditions that a brain, or a trigger, may have.
void define_script(sim::Script script, const formats::AssetDatabase& library,
                   SchemaBuilder& builder);

}  // namespace nightjar::authoring::schemas
