#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/grid_index.hpp"
#include "nav/path.hpp"
#include "nav/triangulation.hpp"

namespace nightjar::nav {

/// A navigation mesh: triangles covering everywhere that the centre of a disc of one size can be.
/// The mesh is cut from the walls' exact outlines, so a gap is open exactly when the disc fits.
class NavMesh {
public:
    NavMesh() = default;
    NavMesh(Rect map, std::span<const Polygon> solids, float radius);

    /// The shortest path including both ends, if there is one. An end may be slightly off the mesh,
    /// as an actor who is pressed against a wall is.
    [[nodiscard]] std::optional<Path> find_path(Vec2 from, Vec2 to) const;

    /// The shortest path to the reachable place nearest to `to`. Empty if there is no ground.
    [[nodiscard]] Path path_towards(Vec2 from, Vec2 to) const;

    /// The point itself, or the nearest one where the disc can stand.
    [[nodiscard]] std::optional<Vec2> nearest_ground(Vec2 point) const;

    /// Walkable triangles only: an edge with no twin is a border.
    [[nodiscard]] const TriangleMesh& triangles() const { return mesh_; }

    /// A number shared by all the triangles that are connected to this one, less than their count.
    [[nodiscard]] int island_of(int triangle) const { return islands_[triangle]; }
    /// Finds triangles by position.
    [[nodiscard]] const GridIndex& index() const { return index_; }

private:
    struct Location {
        MeshPoint point;
        int triangle;
    };

    void label_islands();
    [[nodiscard]] std::optional<Location> nearest_location(Vec2 point, int island) const;
    [[nodiscard]] std::optional<Location> location_beside(Vec2 point, int island) const;
    [[nodiscard]] Path path_between(Vec2 from, Location start, Location goal) const;

    Rect map_;
    TriangleMesh mesh_;
    GridIndex index_;
    /// The island of each triangle.
    std::vector<int> islands_;
};

/// The point itself if the triangle holds it, or else the nearest point on its edge.
Vec2 nearest_in(const TriangleMesh& mesh, int triangle, Vec2 point);

}  // namespace nightjar::nav
