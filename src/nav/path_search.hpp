#pragma once

#include <vector>

#include "nav/triangulation.hpp"

namespace nightjar::nav {

/// The shortest any-angle path over a mesh, including both ends. A long path may be a few per cent
/// longer than the best. `start` lies in `start_triangle`. Empty if the goal cannot be reached.
std::vector<MeshPoint> shortest_path(const TriangleMesh& mesh, MeshPoint start, int start_triangle,
                                     MeshPoint goal);

}  // namespace nightjar::nav
