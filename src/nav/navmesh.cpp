#include "nav/navmesh.hpp"

#include <algorithm>
#include <atomic>

#include "core/union_find.hpp"
#include "nav/path_search.hpp"

namespace nightjar::nav {
namespace {

/// How far off the mesh the end of a path may be.
constexpr float off_mesh_tolerance = 0.05F;
/// How far to look, in millimetres, for a whole-millimetre point in place of one on a border.
constexpr int rounding_reach = 2;

}  // namespace

NavMesh::NavMesh(const Grid& grid, Rect map, const TileCutter& cut) : tiles_(grid, map, cut) {
    label_islands();
}

NavMesh::NavMesh(const NavMesh& earlier, std::span<const int> changed, const TileCutter& cut)
    : tiles_(earlier.tiles_, changed, cut) {
    label_islands();
}

std::uint64_t NavMesh::next_serial() {
    static std::atomic<std::uint64_t> meshes_made;
    return ++meshes_made;
}

void NavMesh::label_islands() {
    const Grid& grid = tiles_.grid();
    int parts = 0;
    for (int tile = 0; tile < grid.count(); ++tile) {
        first_parts_.push_back(parts);
        parts += tiles_[tile].part_count;
    }
    UnionFind connected(parts);
    for (int tile = 0; tile < grid.count(); ++tile) {
        // The east and south sides of all the tiles have each portal once.
        for (const int side : {1, 2}) {
            for (const int index : tiles_[tile].portal_edges[side]) {
                const HalfEdge edge{&tiles_[tile], index};
                if (const HalfEdge twin = index == none ? HalfEdge{} : twin_of(tiles_, edge);
                    twin.exists()) {
                    connected.join(part_of(edge), part_of(twin));
                }
            }
        }
    }
    for (int part = 0; part < parts; ++part) {
        islands_.push_back(connected.root_of(part));
    }
}

std::vector<HalfEdge> NavMesh::triangles_in(Rect area) const {
    std::vector<HalfEdge> found;
    tiles_.grid().visit_in(area, [&](int tile) {
        for (const int triangle : tiles_[tile].index.items_in(area)) {
            found.push_back({&tiles_[tile], TriangleMesh::first_edge_of(triangle)});
        }
    });
    return found;
}

std::vector<HalfEdge> NavMesh::triangles_along(Segment line) const {
    std::vector<HalfEdge> found;
    tiles_.grid().visit_along(line, [&](int tile) {
        tiles_[tile].index.visit_along(line, [&](int triangle) {
            found.push_back({&tiles_[tile], TriangleMesh::first_edge_of(triangle)});
        });
    });
    return found;
}

std::optional<NavMesh::Location> NavMesh::nearest_location(Vec2 point,
                                                           std::span<const int> islands) const {
    const Rect map = tiles_.bounds();
    const float whole_map = distance(point, map.centre()) + length(map.size());
    for (float reach = off_mesh_tolerance; reach < 4 * whole_map; reach *= 4) {
        HalfEdge nearest;
        float gap = reach;
        for (const HalfEdge triangle : triangles_in(square_around(point, reach))) {
            if (!islands.empty() && std::ranges::count(islands, island_of(triangle)) == 0) {
                continue;
            }
            const float candidate = distance(point, nearest_in(triangle, point));
            if (candidate < gap) {
                gap = candidate;
                nearest = triangle;
            }
        }
        if (nearest.exists()) {
            return location_beside(nearest_in(nearest, point), island_of(nearest))
                .value_or(Location{nearest.start(), nearest});
        }
    }
    return std::nullopt;
}

std::optional<NavMesh::Location> NavMesh::location_beside(Vec2 point, int island) const {
    const MeshPoint centre = to_mesh(point);
    const std::vector<HalfEdge> nearby = triangles_in(square_around(point, off_mesh_tolerance));
    for (int reach = 0; reach <= rounding_reach; ++reach) {
        const int side = 2 * reach + 1;
        for (int index = 0; index < side * side; ++index) {
            const MeshPoint candidate =
                centre - MeshPoint{index % side - reach, index / side - reach};
            for (const HalfEdge triangle : nearby) {
                if (island_of(triangle) == island && triangle.holds(candidate)) {
                    return Location{candidate, triangle};
                }
            }
        }
    }
    return std::nullopt;
}

Path NavMesh::path_between(Vec2 from, Location start, Location goal) const {
    Path path{from};
    for (const MeshPoint corner : shortest_path(tiles_, start.point, start.triangle, goal.point)) {
        // An actor pressed against a wall can set off along it without first stepping back.
        if (corner != start.point || distance(from, to_world(corner)) > off_mesh_tolerance) {
            path.push_back(to_world(corner));
        }
    }
    if (path.size() == 1) {
        path.push_back(to_world(start.point));
    }
    return path;
}

std::optional<Path> NavMesh::find_path(Vec2 from, Vec2 to) const {
    const std::optional<Location> start = nearest_location(from, {});
    const std::optional<Location> goal = nearest_location(to, {});
    if (!start || !goal || island_of(start->triangle) != island_of(goal->triangle) ||
        distance(from, to_world(start->point)) > off_mesh_tolerance ||
        distance(to, to_world(goal->point)) > off_mesh_tolerance) {
        return std::nullopt;
    }
    Path path = path_between(from, *start, *goal);
    path.back() = to;
    return path;
}

Path NavMesh::path_towards(Vec2 from, Vec2 to) const {
    const std::optional<Location> start = nearest_location(from, {});
    if (!start) {
        return {};
    }
    return path_between(
        from, *start,
        nearest_location(to, std::array{island_of(start->triangle)}).value_or(*start));
}

bool NavMesh::may_be_near_ground(Vec2 point, float metres) const {
    return !triangles_in(square_around(point, metres + off_mesh_tolerance)).empty();
}

std::optional<Vec2> NavMesh::nearest_ground(Vec2 point) const {
    const std::optional<IslandPoint> ground = nearest_on({}, point);
    return ground ? std::optional(ground->at) : std::nullopt;
}

std::optional<IslandPoint> NavMesh::nearest_on(std::span<const int> islands, Vec2 point) const {
    const std::optional<Location> location = nearest_location(point, islands);
    if (!location) {
        return std::nullopt;
    }
    return IslandPoint{location->point == to_mesh(point) ? point : to_world(location->point),
                       island_of(location->triangle)};
}

}  // namespace nightjar::nav
