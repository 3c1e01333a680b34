#include "authoring/lint/islands.hpp"

namespace nightjar {
namespace {

constexpr float island_cell_size = 4;

bool straddles(Segment line, Segment other) {
    const double from_side = side_of(line, other.from);
    const double to_side = side_of(line, other.to);
    return from_side * to_side <= 0 && from_side != to_side;
}

bool passes_over(Segment line, const Polygon& outline) {
    for (std::size_t side = 0; side < outline.size(); ++side) {
        if (segments_meet(line, edge_of(outline, side))) {
            return true;
        }
    }
    return contains(outline, line.from);
}

Vec2 nearest_within(const Polygon& outline, Vec2 point) {
    if (contains(outline, point)) {
        return point;
    }
    Vec2 nearest = outline.front();
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Vec2 candidate = nearest_point(edge_of(outline, side), point);
        if (distance(candidate, point) < distance(nearest, point)) {
            nearest = candidate;
        }
    }
    return nearest;
}

}  // namespace

bool segments_meet(Segment first, Segment second) {
    return straddles(first, second) && straddles(second, first);
}

Islands::Islands(const NavMesh& navmesh, Rect map)
    : navmesh_(navmesh),
      mesh_(navmesh.triangles()),
      index_(map, island_cell_size),
      islands_(mesh_.count(), none) {
    for (int triangle = 0; triangle < mesh_.count(); ++triangle) {
        index_.add(triangle, bounds_of(mesh_.corners(triangle)));
        if (islands_[triangle] == none) {
            flood_from(triangle);
        }
    }
}

void Islands::flood_from(int seed) {
    const int island = count_of(areas_);
    double& area = areas_.emplace_back();
    islands_[seed] = island;
    std::vector<int> frontier{seed};
    while (!frontier.empty()) {
        const int triangle = frontier.back();
        frontier.pop_back();
        area += signed_area(mesh_.corners(triangle));
        for (int side = 0; side < 3; ++side) {
            const int twin = mesh_.twins[Triangles::first_edge_of(triangle) + side];
            if (twin != none && islands_[Triangles::triangle_of(twin)] == none) {
                islands_[Triangles::triangle_of(twin)] = island;
                frontier.push_back(Triangles::triangle_of(twin));
            }
        }
    }
}

int Islands::island_at(Vec2 point) const {
    const MeshPoint exact = to_mesh(point);
    int island = none;
    index_.visit_along({point, point}, [&](int triangle) {
        if (island == none && mesh_.holds(triangle, exact)) {
            island = islands_[triangle];
        }
    });
    return island;
}

int Islands::island_nearest(Vec2 point) const {
    const std::optional<Vec2> ground = navmesh_.nearest_ground(point);
    return ground ? island_at(*ground) : none;
}

std::vector<Islands::Foothold> Islands::footholds_near(Vec2 point, float reach) const {
    std::vector<Foothold> footholds;
    for (const int triangle : index_.items_in(square_around(point, reach))) {
        footholds.push_back({nearest_within(mesh_.corners(triangle), point), islands_[triangle]});
    }
    return footholds;
}

std::vector<int> Islands::islands_along(Segment line) const {
    std::vector<int> found;
    index_.visit_along(line, [&](int triangle) {
        const bool is_known = !found.empty() && found.back() == islands_[triangle];
        if (!is_known && passes_over(line, mesh_.corners(triangle))) {
            found.push_back(islands_[triangle]);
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
    return std::ranges::any_of(index_.items_in(area), [&](int triangle) {
        return islands_[triangle] == island && overlaps(triangle);
    });
}

}  // namespace nightjar
