#pragma once

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

/// "1st" for the index 0.
std::string ordinal_of(int index);

/// A piece as a sentence names it: "the guard sentry_2", "the 3rd wall" or "the level".
std::string name_in_words(const PieceInfo& info);

}  // namespace nightjar::editor
