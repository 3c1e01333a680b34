#pragma once

#include "formats/level_draft.hpp"

namespace nightjar {

/// Reads a level's `objectives`, `hints` and `triggers`, once all that they refer to has been read.
void read_story(const Object& object, LevelDraft& draft);

}  // namespace nightjar
