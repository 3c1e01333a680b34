#pragma once

#include "editor/document/blueprint.hpp"

namespace nightjar {

/// The default, as JSON, of a key that a piece leaves out. Empty if it has none, or it is not
/// known.
std::string default_of(const Blueprint& level, const PieceFacts& facts, const Words& path,
                       const KeyRow& row);

}  // namespace nightjar
