#pragma once

#include <vector>

#include "nav/mesh_tile.hpp"

namespace nightjar::nav {

/// Beyond this many millimetres the heuristic is inflated (weighted A*). That saves most of the
/// search, and lengthens the path by at most the same factor.
constexpr double long_path = 40'000;
constexpr double long_path_weight = 1.06;

/// The shortest any-angle path over a mesh, including both ends. A long path may be a few per cent
/// longer than the best. `start` lies in `start_triangle`. Empty if the goal cannot be reached.
std::vector<MeshPoint> shortest_path(const MeshTiles& tiles, MeshPoint start,
                                     HalfEdge start_triangle, MeshPoint goal);

}  // namespace nightjar::nav
