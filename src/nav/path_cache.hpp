#pragma once

#include <functional>

#include "nav/navmesh.hpp"

namespace nightjar::nav {

/// The path that `plan` gives, remembered. `links_hash` stands for the links that it may take. All
/// threads share the cache, so one that runs ahead can plan for the one that draws.
Path cached_path(const NavMesh& mesh, std::uint64_t links_hash, Vec2 from, Vec2 to,
                 const std::function<Path()>& plan);

/// `NavMesh::path_towards`, remembered. A walk from one ladder to the next is part of many routes.
inline Path cached_path_towards(const NavMesh& mesh, Vec2 from, Vec2 to) {
    return cached_path(mesh, 0, from, to, [&] { return mesh.path_towards(from, to); });
}

}  // namespace nightjar::nav
