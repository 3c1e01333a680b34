#pragma once

#include "level/terrain.hpp"

namespace nightjar::scenery {

/// Areas that take in every part of the picture that differs between two versions of a terrain.
std::vector<Rect> areas_that_differ(const Terrain& first, const Terrain& second);

}  // namespace nightjar::scenery
