#include "authoring/lint/islands.hpp"

namespace nightjar::authoring {
namespace {

bool straddles(Segment line, Segment other) {
    const double from_side = side_of(line, other.from);
    const double to_side = side_of(line, other.to);
    return from_side * to_side <= 0 && from_side != to_side;
}

bool passes_over(Segment line, const Polygon& outline) {
    const auto meets = [line](Segment edge) { return segments_meet(line, edge); };
    return std::ranges::any_of(edges_of(outline), meets) || contains(outline, line.from);
}

}  // namespace

bool segments_meet(Segment first, Segment second) {
    return straddles(first, second) && straddles(second, first);
}

Islands::Islands(const nav::NavMesh& navmesh)
    : navmesh_(navmesh), mesh_(navmesh.triangles()), areas_(mesh_.count()) {
    for (int triangle = 0; triangle < mesh_.count(); ++triangle) {
        areas_[navmesh.island_of(triangle)] += signed_area(mesh_.corners(triangle));
    }
}

int Islands::island_at(Vec2 point) const {
    const nav::MeshPoint exact = nav::to_mesh(point);
    int island = none;
    navmesh_.index().visit_along({point, point}, [&](int triangle) {
        if (island == none && mesh_.holds(triangle, exact)) {
            island = navmesh_.island_of(triangle);
        }
    });
    return island;
}

int Islands::island_nearest(Vec2 point) const {
    const std::optional<Vec2> ground = navmesh_.nearest_ground(point);
    return ground ? island_at(*ground) : none;
}

std::vector<Islands::IslandPoint> Islands::points_near(Vec2 point, float reach) const {
    std::vector<IslandPoint> spots;
    for (const int triangle : navmesh_.index().items_in(square_around(point, reach))) {
        spots.push_back({nearest_in(mesh_, triangle, point), navmesh_.island_of(triangle)});
    }
    return spots;
}

std::vector<int> Islands::islands_along(Segment line) const {
    std::vector<int> found;
    navmesh_.index().visit_along(line, [&](int triangle) {
        const bool is_known = !found.empty() && found.back() == navmesh_.island_of(triangle);
        if (!is_known && passes_over(line, mesh_.corners(triangle))) {
            found.push_back(navmesh_.island_of(triangle));
        }
    });
    return found;
}

bool Islands::reaches_into(int island, Rect area) const {
    const Polygon outline = corners_of(area);
    const auto overlaps = [&](int triangle) {
        const Polygon corners = mesh_.corners(triangle);
        return contains(corners, area.centre()) || passes_over(edge_of(corners, 0), outline) ||
               passes_over(edge_of(corners, 1), outline) ||
               passes_over(edge_of(corners, 2), outline);
    };
    return std::ranges::any_of(navmesh_.index().items_in(area), [&](int triangle) {
        return navmesh_.island_of(triangle) == island && overlaps(triangle);
    });
}

}  // namespace nightjar::authoring
