#include "nav/navmesh.hpp"

#include <algorithm>

#include "level/outlines.hpp"
#include "nav/path_search.hpp"

namespace nightjar::nav {
namespace {

constexpr float cell_size = 4;
/// How far off the mesh the end of a path may be.
constexpr float off_mesh_tolerance = 0.05F;
/// How far to look, in millimetres, for a whole-millimetre point in place of one on a border.
constexpr int rounding_reach = 2;

}  // namespace

Vec2 nearest_in(const TriangleMesh& mesh, int triangle, Vec2 point) {
    if (mesh.holds(triangle, to_mesh(point))) {
        return point;
    }
    const Polygon corners = mesh.corners(triangle);
    return std::ranges::min(
        {nearest_point(edge_of(corners, 0), point), nearest_point(edge_of(corners, 1), point),
         nearest_point(edge_of(corners, 2), point)},
        {}, [point](Vec2 candidate) { return distance(point, candidate); });
}

NavMesh::NavMesh(Rect map, std::span<const Polygon> solids, float radius)
    : map_(map),
      mesh_(triangulate(level::space_for_disc(map, solids, radius))),
      index_(map, cell_size) {
    label_islands();
    for (int triangle = 0; triangle < mesh_.count(); ++triangle) {
        index_.add(triangle, bounds_of(mesh_.corners(triangle)));
    }
}

void NavMesh::label_islands() {
    islands_.assign(mesh_.count(), none);
    for (int seed = 0; seed < mesh_.count(); ++seed) {
        std::vector<int> frontier{seed};
        while (!frontier.empty()) {
            const int triangle = frontier.back();
            frontier.pop_back();
            if (islands_[triangle] != none) {
                continue;
            }
            islands_[triangle] = seed;
            for (int side = 0; side < 3; ++side) {
                const int twin = mesh_.twins[TriangleMesh::first_edge_of(triangle) + side];
                if (twin != none) {
                    frontier.push_back(TriangleMesh::triangle_of(twin));
                }
            }
        }
    }
}

std::optional<NavMesh::Location> NavMesh::nearest_location(Vec2 point, int island) const {
    const float whole_map = distance(point, map_.centre()) + length(map_.size());
    for (float reach = off_mesh_tolerance; reach < 4 * whole_map; reach *= 4) {
        int nearest = none;
        float gap = reach;
        for (const int triangle : index_.items_in(square_around(point, reach))) {
            if (island != none && islands_[triangle] != island) {
                continue;
            }
            const float candidate = distance(point, nearest_in(mesh_, triangle, point));
            if (candidate < gap) {
                gap = candidate;
                nearest = triangle;
            }
        }
        if (nearest != none) {
            const Location corner{mesh_.start_of(TriangleMesh::first_edge_of(nearest)), nearest};
            return location_beside(nearest_in(mesh_, nearest, point), islands_[nearest])
                .value_or(corner);
        }
    }
    return std::nullopt;
}

std::optional<NavMesh::Location> NavMesh::location_beside(Vec2 point, int island) const {
    const MeshPoint centre = to_mesh(point);
    const std::vector<int> nearby = index_.items_in(square_around(point, off_mesh_tolerance));
    for (int reach = 0; reach <= rounding_reach; ++reach) {
        const int side = 2 * reach + 1;
        for (int index = 0; index < side * side; ++index) {
            const MeshPoint candidate =
                centre - MeshPoint{index % side - reach, index / side - reach};
            for (const int triangle : nearby) {
                if (islands_[triangle] == island && mesh_.holds(triangle, candidate)) {
                    return Location{candidate, triangle};
                }
            }
        }
    }
    return std::nullopt;
}

Path NavMesh::path_between(Vec2 from, Location start, Location goal) const {
    Path path{from};
    for (const MeshPoint corner : shortest_path(mesh_, start.point, start.triangle, goal.point)) {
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
    const std::optional<Location> start = nearest_location(from, none);
    const std::optional<Location> goal = nearest_location(to, none);
    if (!start || !goal || islands_[start->triangle] != islands_[goal->triangle] ||
        distance(from, to_world(start->point)) > off_mesh_tolerance ||
        distance(to, to_world(goal->point)) > off_mesh_tolerance) {
        return std::nullopt;
    }
    Path path = path_between(from, *start, *goal);
    path.back() = to;
    return path;
}

Path NavMesh::path_towards(Vec2 from, Vec2 to) const {
    const std::optional<Location> start = nearest_location(from, none);
    if (!start) {
        return {};
    }
    return path_between(from, *start,
                        nearest_location(to, islands_[start->triangle]).value_or(*start));
}

std::optional<Vec2> NavMesh::nearest_ground(Vec2 point) const {
    const std::optional<Location> location = nearest_location(point, none);
    if (!location) {
        return std::nullopt;
    }
    return location->point == to_mesh(point) ? point : to_world(location->point);
}

}  // namespace nightjar::nav
