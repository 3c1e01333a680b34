#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace nightjar::nav {

/// The waypoints of a route across the map.
using Path = std::vector<Vec2>;

/// The point `stride` metres further along the path. Corners passed on the way are removed.
Vec2 advance_along(Path& path, Vec2 at, float stride);

}  // namespace nightjar::nav
