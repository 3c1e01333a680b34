#pragma once

#include <vector>

#include "nav/mesh_tile.hpp"

namespace nightjar::nav {

/// The shortest any-angle path over a mesh, including both ends. A long path may be a few per cent
/// longer than the best. `start` lies in `start_triangle`. Empty if the goal cannot be reached.
std::vector<MeshPoint> shortest_path(const MeshTiles& tiles, MeshPoint start,
                                     HalfEdge start_triangle, MeshPoint goal);

}  // namespace nightjar::nav
