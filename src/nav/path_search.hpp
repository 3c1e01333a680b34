#pragma once

#include <vector>

#include "nav/triangulation.hpp"

namespace nightjar {

/// The shortest way over a mesh, at any angle, with both ends included. A long one may be a few per
/// cent over. `start` lies in `start_triangle`. The result is empty if the goal cannot be reached.
std::vector<MeshPoint> shortest_path(const Triangles& mesh, MeshPoint start, int start_triangle,
                                     MeshPoint goal);

}  // namespace nightjar
