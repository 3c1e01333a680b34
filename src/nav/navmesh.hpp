#pragma once

#include <optional>
#include <span>
#include <vector>

#include "nav/mesh_tile.hpp"
#include "nav/path.hpp"

namespace nightjar::nav {

/// A place on a navmesh, and the island that it is on.
struct IslandPoint {
    Vec2 at;
    int island = none;
};

/// A navigation mesh: triangles covering everywhere that the centre of a disc of one size can be.
/// The mesh is cut from the walls' exact outlines, so a gap is open exactly when the disc fits.
/// Its islands are its connected components.
class NavMesh {
public:
    struct Location {
        MeshPoint point;
        HalfEdge triangle;
    };

    /// The cutter's corners must be on whole millimetres, and so must the grid's.
    NavMesh(const Grid& grid, Rect map, const TileCutter& cut);
    NavMesh(const NavMesh& earlier, std::span<const int> changed, const TileCutter& cut);

    /// The shortest path including both ends, if there is one. An end may be slightly off the mesh,
    /// as an actor who is pressed against a wall is.
    [[nodiscard]] std::optional<Path> find_path(Vec2 from, Vec2 to) const;

    /// The shortest path to the reachable place nearest to `to`. Empty if there is no ground.
    [[nodiscard]] Path path_towards(Vec2 from, Vec2 to) const;

    /// False only if there is no ground within so many metres of the point.
    [[nodiscard]] bool may_be_near_ground(Vec2 point, float metres) const;

    /// The point itself, or the nearest one where the disc can stand.
    [[nodiscard]] std::optional<Vec2> nearest_ground(Vec2 point) const;

    /// The same, on any of the given islands. With none given, on any at all.
    [[nodiscard]] std::optional<IslandPoint> nearest_on(std::span<const int> islands,
                                                        Vec2 point) const;

    [[nodiscard]] std::optional<Location> nearest_location(Vec2 point,
                                                           std::span<const int> islands) const;

    [[nodiscard]] const MeshTiles& tiles() const { return tiles_; }

    /// The triangles in an area or along a line, in order, and some that are only near.
    [[nodiscard]] std::vector<HalfEdge> triangles_in(Rect area) const;
    [[nodiscard]] std::vector<HalfEdge> triangles_along(Segment line) const;
    [[nodiscard]] std::vector<HalfEdge> triangles() const { return triangles_in(tiles_.bounds()); }
    [[nodiscard]] bool is_wall(HalfEdge edge) const { return !twin_of(tiles_, edge).exists(); }

    /// A number less than `island_limit`, which all connected triangles share.
    [[nodiscard]] int island_of(HalfEdge triangle) const { return islands_[part_of(triangle)]; }
    [[nodiscard]] int island_limit() const { return count_of(islands_); }

    /// A number that no mesh of another shape has.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }

    [[nodiscard]] std::size_t added_bytes() const {
        return tiles_.added_bytes() + bytes_in(first_parts_) + bytes_in(islands_);
    }

private:
    static std::uint64_t next_serial();
    void label_islands();
    [[nodiscard]] int part_of(HalfEdge edge) const {
        return first_parts_[edge.tile->number] + edge.part();
    }
    [[nodiscard]] std::optional<Location> location_beside(Vec2 point, int island) const;
    [[nodiscard]] Path path_between(Vec2 from, Location start, Location goal) const;

    std::uint64_t serial_ = next_serial();
    MeshTiles tiles_;
    /// The parts of all the tiles are numbered in turn. This has each tile's first number.
    std::vector<int> first_parts_;
    /// The island of each part.
    std::vector<int> islands_;
};

}  // namespace nightjar::nav
