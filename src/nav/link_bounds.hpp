#pragma once

#include "nav/navmesh.hpp"

namespace nightjar::nav {

/// A link whose ends have been found on a mesh.
struct MeshLink {
    NavMesh::Location from;
    NavMesh::Location to;
    float cost = 0;
};

/// For each link, a lower bound on the metres from start to goal by any route that takes it. The
/// bound is exact for a route that costs at most `share` times the best one plus `slack`.
std::vector<float> least_costs_by(const NavMesh& mesh, std::span<const MeshLink> links,
                                  NavMesh::Location start, NavMesh::Location goal, double share,
                                  float slack);

}  // namespace nightjar::nav
