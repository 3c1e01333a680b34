#pragma once

// The closing sections of docs/brains.md and docs/levels.md, made from the game's own tables.

#include <string>

#include "formats/library.hpp"

namespace nightjar {

std::string brain_reference(const Library& library);
std::string level_reference(const Library& library);

}  // namespace nightjar
