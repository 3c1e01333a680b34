#include "nav/mesh_tile.hpp"

namespace nightjar::nav {
namespace {

constexpr float cell_size = 4;

/// Gives a part's number to a triangle, and to all that are connected to it.
void flood_part(MeshTile& tile, int seed) {
    std::vector<int> frontier{seed};
    while (!frontier.empty()) {
        const int triangle = frontier.back();
        frontier.pop_back();
        if (tile.parts[triangle] != none) {
            continue;
        }
        tile.parts[triangle] = tile.part_count;
        for (int side = 0; side < 3; ++side) {
            const int twin = tile.mesh.twins[TriangleMesh::first_edge_of(triangle) + side];
            if (twin != none) {
                frontier.push_back(TriangleMesh::triangle_of(twin));
            }
        }
    }
    ++tile.part_count;
}

}  // namespace

MeshTile::MeshTile(int its_number, Rect area, std::span<const Polygon> outlines,
                   const Portals& portals)
    : number(its_number),
      mesh(triangulate(outlines)),
      index(area, cell_size),
      parts(mesh.count(), none),
      edge_portals(mesh.starts.size(), none) {
    for (int triangle = 0; triangle < mesh.count(); ++triangle) {
        index.add(triangle, bounds_of(mesh.corners(triangle)));
        if (parts[triangle] == none) {
            flood_part(*this, triangle);
        }
    }
    for (int side = 0; side < tile_sides; ++side) {
        portal_edges[side].assign(portals.sides[side].size(), none);
    }
    for (int edge = 0; edge < count_of(mesh.starts); ++edge) {
        if (mesh.twins[edge] != none) {
            continue;
        }
        if (const auto portal =
                portals.find({to_world(mesh.start_of(edge)), to_world(mesh.end_of(edge))})) {
            portal_edges[portal->side][portal->index] = edge;
            edge_portals[edge] = portal->index * tile_sides + portal->side;
        }
    }
}

std::size_t MeshTile::bytes() const {
    return bytes_in(mesh.points) + bytes_in(mesh.starts) + bytes_in(mesh.twins) + index.bytes() +
           bytes_in(parts) + bytes_in(edge_portals);
}

Vec2 nearest_in(HalfEdge triangle, Vec2 point) {
    if (triangle.holds(to_mesh(point))) {
        return point;
    }
    const std::array corners{to_world(triangle.triangle().start()),
                             to_world(triangle.triangle().end()),
                             to_world(triangle.triangle().apex())};
    return std::ranges::min(
        {nearest_point(edge_of(corners, 0), point), nearest_point(edge_of(corners, 1), point),
         nearest_point(edge_of(corners, 2), point)},
        {}, [point](Vec2 candidate) { return distance(point, candidate); });
}

}  // namespace nightjar::nav
