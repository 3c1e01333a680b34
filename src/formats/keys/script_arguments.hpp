#pragma once

#include "formats/keys/load_context.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::formats {

/// Reads the arguments of the action or decision `name`. `given` is an object of named parameters,
/// the first parameter alone, or an empty place. Names of parts of the level are only noted.
std::vector<level::Argument> read_arguments(json::Value name, json::Value given,
                                            const std::vector<sim::Parameter>& parameters,
                                            json::Words other_keys, sim::Script script,
                                            LoadContext& context);

}  // namespace nightjar::formats
