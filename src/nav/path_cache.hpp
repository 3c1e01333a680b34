#pragma once

#include "nav/navmesh.hpp"

namespace nightjar::nav {

/// `NavMesh::path_towards`, remembered. On a map with many links a route is made of dozens of
/// walks, and most of them, such as from one ladder to the next, were part of the last route too.
/// All threads share the cache, so one that runs ahead can plan for the one that draws.
Path cached_path_towards(const NavMesh& mesh, Vec2 from, Vec2 to);

}  // namespace nightjar::nav
