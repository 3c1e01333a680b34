#pragma once

#include "formats/level_draft.hpp"

namespace nightjar {

/// Reads a level's `operatives`, `enemies` and `flocks`, once its things have been read.
void read_cast(const Object& object, LevelDraft& draft);

}  // namespace nightjar
