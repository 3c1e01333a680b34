#pragma once

#include "core/grid_index.hpp"
#include "core/tiling.hpp"
#include "nav/triangulation.hpp"

namespace nightjar::nav {

/// One square of a navmesh.
struct MeshTile {
    MeshTile(int its_number, Rect area, std::span<const Polygon> outlines, const Portals& portals);
    [[nodiscard]] std::size_t bytes() const;

    int number;
    TriangleMesh mesh;
    /// Finds triangles by position.
    GridIndex index;
    /// For each triangle, the connected part of this tile that it is in, and how many there are.
    std::vector<int> parts;
    int part_count = 0;
    /// For each side, the edge of each portal, or `none` if rounding left it no triangle.
    std::array<std::vector<int>, tile_sides> portal_edges;
    /// For each edge, its portal's index times `tile_sides`, plus its side; or `none`.
    std::vector<int> edge_portals;
};

using MeshTiles = Tiling<MeshTile>;

/// One edge of one triangle of a navmesh. A triangle is named by its first edge.
struct HalfEdge {
    /// Null for no edge.
    const MeshTile* tile = nullptr;
    int index = none;

    bool operator==(const HalfEdge&) const = default;
    [[nodiscard]] bool exists() const { return tile != nullptr; }

    [[nodiscard]] HalfEdge next() const { return {tile, TriangleMesh::next(index)}; }
    [[nodiscard]] HalfEdge previous() const { return {tile, TriangleMesh::previous(index)}; }
    [[nodiscard]] HalfEdge triangle() const { return {tile, index - index % 3}; }

    [[nodiscard]] MeshPoint start() const { return tile->mesh.start_of(index); }
    [[nodiscard]] MeshPoint end() const { return tile->mesh.end_of(index); }
    [[nodiscard]] MeshPoint apex() const { return tile->mesh.apex_of(index); }
    [[nodiscard]] std::int64_t side(MeshPoint point) const { return tile->mesh.side(index, point); }

    /// These three are about the edge's whole triangle.
    [[nodiscard]] bool holds(MeshPoint point) const {
        return tile->mesh.holds(TriangleMesh::triangle_of(index), point);
    }
    [[nodiscard]] Polygon corners() const {
        return tile->mesh.corners(TriangleMesh::triangle_of(index));
    }
    [[nodiscard]] int part() const { return tile->parts[TriangleMesh::triangle_of(index)]; }
};

/// The edge that runs the other way, perhaps in the next tile. No edge at a wall.
inline HalfEdge twin_of(const MeshTiles& tiles, HalfEdge edge) {
    if (const int twin = edge.tile->mesh.twins[edge.index]; twin != none) {
        return {edge.tile, twin};
    }
    const int portal = edge.tile->edge_portals[edge.index];
    if (portal == none) {
        return {};
    }
    const int side = portal % tile_sides;
    const MeshTile& next = tiles[tiles.grid().neighbour_of(edge.tile->number, side)];
    const int twin = next.portal_edges[opposite_side(side)][portal / tile_sides];
    return twin == none ? HalfEdge{} : HalfEdge{&next, twin};
}

/// The point itself if the triangle holds it, or else the nearest point on its edge.
Vec2 nearest_in(HalfEdge triangle, Vec2 point);

}  // namespace nightjar::nav
