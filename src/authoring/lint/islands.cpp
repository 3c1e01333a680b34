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

Islands::Islands(const nav::NavMesh& navmesh) : navmesh_(navmesh), areas_(navmesh.island_limit()) {
    for (const nav::HalfEdge triangle : navmesh.triangles()) {
        areas_[navmesh.island_of(triangle)] += signed_area(triangle.corners());
    }
}

int Islands::island_at(Vec2 point) const {
    for (const nav::HalfEdge triangle : navmesh_.triangles_along({point, point})) {
        if (triangle.holds(nav::to_mesh(point))) {
            return navmesh_.island_of(triangle);
        }
    }
    return none;
}

int Islands::island_nearest(Vec2 point) const {
    return navmesh_.nearest_on({}, point).value_or(nav::IslandPoint{}).island;
}

std::vector<nav::IslandPoint> Islands::points_near(Vec2 point, float reach) const {
    std::vector<nav::IslandPoint> spots;
    for (const nav::HalfEdge triangle : navmesh_.triangles_in(square_around(point, reach))) {
        spots.push_back({nearest_in(triangle, point), navmesh_.island_of(triangle)});
    }
    return spots;
}

std::vector<int> Islands::islands_along(Segment line) const {
    std::vector<int> found;
    for (const nav::HalfEdge triangle : navmesh_.triangles_along(line)) {
        const bool is_known = !found.empty() && found.back() == navmesh_.island_of(triangle);
        if (!is_known && passes_over(line, triangle.corners())) {
            found.push_back(navmesh_.island_of(triangle));
        }
    }
    return found;
}

bool Islands::reaches_into(int island, Rect area) const {
    const Polygon outline = corners_of(area);
    const auto overlaps = [&](const Polygon& corners) {
        return contains(corners, area.centre()) || passes_over(edge_of(corners, 0), outline) ||
               passes_over(edge_of(corners, 1), outline) ||
               passes_over(edge_of(corners, 2), outline);
    };
    return std::ranges::any_of(navmesh_.triangles_in(area), [&](nav::HalfEdge triangle) {
        return navmesh_.island_of(triangle) == island && overlaps(triangle.corners());
    });
}

}  // namespace nightjar::authoring
