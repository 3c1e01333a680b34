#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace nightjar::authoring::schemas {

/// The text of a file: indented, with whatever fits on one line kept there. `dump` would give each
/// number and word a line of its own.
std::string laid_out(const nlohmann::ordered_json& json);

}  // namespace nightjar::authoring::schemas
