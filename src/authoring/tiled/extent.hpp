#pragma once

#include "authoring/tiled/placed_shape.hpp"

namespace nightjar::tiled {

struct Extent {
    /// Converts the map's pixels to the level's metres.
    Transform to_metres;
    Vec2 size;
};

/// How much of the map the level covers, and at what scale. Refuses a map that is too large.
Extent extent_of(const Map& map, std::optional<double> metres_per_tile, ImportLog& log);

}  // namespace nightjar::tiled
