#pragma once

#include "level/terrain.hpp"

namespace nightjar::scenery {

/// The boundary wall, warehouses and containers that close off a harbour wherever the edge of the
/// map is on land. These walls lie outside the map, and exist only in the picture.
std::vector<level::Wall> docklands_around(Rect map, const level::Shape& sea);

}  // namespace nightjar::scenery
