#pragma once

#include "formats/library.hpp"

namespace nightjar {

/// Reads `[x, y, width, height]`.
Rect read_rect(Value value);

/// Reads an object that has one shape, and may have `keys` too.
Shape read_shape(Value value, Words keys);

/// Reads the keys of a level that describe its ground, walls and dressing.
Terrain read_terrain(const Object& level, const Library& library);

}  // namespace nightjar
