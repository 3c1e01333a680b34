#pragma once

#include "formats/level_draft.hpp"

namespace nightjar {

/// Reads a level's `things`.
void read_things(Value list, LevelDraft& draft);

}  // namespace nightjar
