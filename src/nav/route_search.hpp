#pragma once

#include "core/fields.hpp"
#include "nav/navmesh.hpp"

namespace nightjar::nav {

/// A way from one place to another that is not over the mesh, such as up a ladder.
struct OffMeshLink {
    Vec2 from;
    Vec2 to;
    /// The metres of walking that it is worth, which is no less than its length.
    float cost = 0;
};

constexpr auto fields_of(const OffMeshLink* /*tag*/) {
    return std::tuple{Field{"from", &OffMeshLink::from}, Field{"to", &OffMeshLink::to},
                      Field{"cost", &OffMeshLink::cost}};
}

/// How many metres off the mesh the end of a link may be.
constexpr float link_tolerance = 0.35F;

/// The island at the end of a link, or `none` if the end is too far from any.
int island_at_link(const NavMesh& mesh, Vec2 end);

/// The islands that can be reached from one by way of links, with itself first.
std::vector<int> islands_within_reach(const NavMesh& mesh, std::span<const OffMeshLink> links,
                                      int island);

/// As `NavMesh::path_towards`, but the path may take links. The exact ends of each one that it
/// takes are two corners in a row.
Path route_towards(const NavMesh& mesh, std::span<const OffMeshLink> links, Vec2 from, Vec2 to);

}  // namespace nightjar::nav
