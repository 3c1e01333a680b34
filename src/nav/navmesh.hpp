#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/grid_index.hpp"
#include "nav/path.hpp"
#include "nav/triangulation.hpp"

namespace nightjar {

/// Everywhere that the centre of a disc of one size can be, as triangles. It is cut from the exact
/// outlines of the walls, so a gap is open if and only if the disc fits through.
class NavMesh {
public:
    NavMesh() = default;
    NavMesh(Rect map, std::span<const Polygon> solids, float radius);

    /// The shortest path, with both ends, if there is one. An end may be a little too close to a
    /// wall, as is anyone who leans on it.
    [[nodiscard]] std::optional<Path> find_path(Vec2 from, Vec2 to) const;

    /// The shortest path to the reachable place nearest to `to`. Empty if there is no ground.
    [[nodiscard]] Path path_towards(Vec2 from, Vec2 to) const;

    /// The point itself, or the nearest one where the disc can stand.
    [[nodiscard]] std::optional<Vec2> nearest_ground(Vec2 point) const;

    /// Walkable triangles only: an edge with no twin is a border.
    [[nodiscard]] const Triangles& triangles() const { return mesh_; }

private:
    struct Spot {
        MeshPoint point;
        int triangle;
    };

    void label_islands();
    [[nodiscard]] std::optional<Spot> nearest_spot(Vec2 point, int island) const;
    [[nodiscard]] std::optional<Spot> spot_beside(Vec2 point, int island) const;
    [[nodiscard]] Path path_between(Vec2 from, Spot start, Spot goal) const;

    Rect map_;
    Triangles mesh_;
    GridIndex index_;
    /// For each triangle, a number that it shares with all those that can be reached from it.
    std::vector<int> islands_;
};

}  // namespace nightjar
