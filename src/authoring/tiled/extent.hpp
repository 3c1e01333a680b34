#pragma once

#include "authoring/tiled/figure.hpp"

namespace nightjar::tiled {

struct Extent {
    /// From the map's pixels.
    Frame to_metres;
    Vec2 size;
};

/// How much of the map the level covers, and at what scale. It refuses a map that is too large.
Extent extent_of(const Map& map, std::optional<double> metres_per_tile, Report& report);

}  // namespace nightjar::tiled
