#pragma once

#include "editor/document/blueprint.hpp"

namespace nightjar {

/// What holds for a key that a piece leaves out, as JSON. Empty if nothing does, or it is not
/// known.
std::string default_of(const Blueprint& level, const PieceFacts& facts, const Words& path,
                       const KeyRow& row);

}  // namespace nightjar
