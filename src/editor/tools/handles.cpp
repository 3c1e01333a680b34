#include "editor/tools/handles.hpp"

namespace nightjar::editor {
namespace {

// Lengths in UI units.
constexpr float turning_arm = 34;
constexpr float heading_arm = 48;
constexpr float arc_arm = 60;
constexpr float shortest_edge_with_a_midpoint = 36;

/// Which way each handle of a rect lies from its centre, corners first.
constexpr std::array<Vec2, 8> rect_sides{
    {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

Vec2 scaled(Vec2 vector, Vec2 factors) {
    return {vector.x * factors.x, vector.y * factors.y};
}

bool is_ring(const Geometry& geometry) {
    return geometry.kind == GeometryKind::line && geometry.points.size() > 2 &&
           geometry.points.front() == geometry.points.back();
}

void add_vertex_handles(const Geometry& geometry, int number, float unit,
                        std::vector<Handle>& all) {
    for (int index = 0; index < count_of(geometry.points) - (is_ring(geometry) ? 1 : 0); ++index) {
        all.push_back({HandleKind::vertex, geometry.points[index], number, index});
    }
    const std::vector<Segment> edges = edges_of(geometry);
    for (int index = 0; index < count_of(edges); ++index) {
        const auto [from, to] = edges[index];
        if (geometry.kind != GeometryKind::link &&
            distance(from, to) > shortest_edge_with_a_midpoint * unit) {
            all.push_back({HandleKind::midpoint, lerp(from, to, 0.5F), number, index});
        }
    }
}

void add_handles(const Geometry& geometry, int number, float unit, std::vector<Handle>& all) {
    const Vec2 centre = geometry.points[0];
    if (geometry.has_vertices()) {
        add_vertex_handles(geometry, number, unit, all);
    } else if (geometry.kind == GeometryKind::rect) {
        const bool is_roomy =
            std::min(geometry.size.x, geometry.size.y) > shortest_edge_with_a_midpoint * unit;
        for (int side = 0; side < (is_roomy ? count_of(rect_sides) : 4); ++side) {
            const Vec2 offset =
                rotated(scaled(geometry.size / 2, rect_sides[side]), geometry.angle);
            all.push_back({HandleKind::side, centre + offset, number, side});
        }
    } else if (geometry.radius > 0) {
        all.push_back({HandleKind::radius, centre + Vec2{geometry.radius, 0}, number});
    }
    for (int end = 0; geometry.arc && end < 2; ++end) {
        const Vec2 arm =
            direction_of(end == 0 ? geometry.arc->x : geometry.arc->y) * (arc_arm * unit);
        all.push_back({HandleKind::arc_end, centre + arm, number, end});
    }
}

/// Resizes a rect by one side or corner, keeping the opposite one fixed.
Geometry resized(Geometry rect, Vec2 side, Vec2 to, Snap snap) {
    const Vec2 fixed = rect.points[0] - rotated(scaled(rect.size / 2, side), rect.angle);
    const bool is_upright = rect.angle == 0;
    Vec2 reach = scaled(rotated((is_upright ? snap.point(to) : to) - fixed, -rect.angle), side);
    reach = is_upright ? reach : snap.point(reach);
    constexpr float thinnest = 0.1F;
    rect.size = {side.x == 0 ? rect.size.x : std::max(reach.x, thinnest),
                 side.y == 0 ? rect.size.y : std::max(reach.y, thinnest)};
    rect.points[0] = fixed + rotated(scaled(rect.size / 2, side), rect.angle);
    return rect;
}

}  // namespace

Vec2 heading_handle_of(const Geometry& route, int index, float unit) {
    const Vec2 at = route.points[index];
    const float onward =
        heading_of(at - route.points[index == 0 ? route.points.size() - 1 : index - 1]);
    return at + direction_of(route.stops[index].face.value_or(onward)) * (heading_arm * unit);
}

std::vector<Handle> handles_of(const LevelSnapshot& level, const Selection& selection, float unit,
                               std::optional<WaypointRef> waypoint) {
    const std::optional<Rect> bounds = level.bounds_of_all(selection);
    if (!bounds) {
        return {};
    }
    const Handle above{HandleKind::turn, {bounds->centre().x, bounds->low.y - turning_arm * unit}};
    if (selection.size() > 1) {
        return {above};
    }
    std::vector<Handle> handles;
    const Geometries& geometries = level.at(*selection.begin()).geometries;
    for (int number = 0; number < count_of(geometries); ++number) {
        const Geometry& geometry = geometries[number];
        add_handles(geometry, number, unit, handles);
        for (int index = 0; geometry.can_stop && index < count_of(geometry.stops); ++index) {
            if (geometry.stops[index].face ||
                waypoint == WaypointRef{*selection.begin(), number, index}) {
                handles.push_back(
                    {HandleKind::heading, heading_handle_of(geometry, index, unit), number, index});
            }
        }
    }
    const Geometry& body = geometries[0];
    if (!body.angle_key.empty()) {
        const float arm = body.size.y / 2 + turning_arm * unit;
        handles.push_back({HandleKind::turn, body.points[0] + direction_of(body.angle) * arm});
    } else if (body.has_vertices() && body.kind != GeometryKind::route) {
        handles.push_back(above);
    }
    // A handle on a guard's own position would make the guard impossible to drag.
    if (body.kind == GeometryKind::spot) {
        std::erase_if(handles, [&](const Handle& handle) { return handle.at == body.points[0]; });
    }
    return handles;
}

Geometry dragged(Geometry geometry, const Handle& handle, Vec2 to, Snap snap) {
    const Vec2 centre = geometry.points[0];
    switch (handle.kind) {
        case HandleKind::vertex:
            if (handle.index == 0 && is_ring(geometry)) {
                geometry.points.back() = snap.point(to);
            }
            geometry.points[handle.index] = snap.point(to);
            break;
        case HandleKind::midpoint:
            geometry.points.insert(geometry.points.begin() + handle.index + 1, snap.point(to));
            if (!geometry.stops.empty()) {
                geometry.stops.emplace(geometry.stops.begin() + handle.index + 1);
            }
            break;
        case HandleKind::heading:
            geometry.stops[handle.index].face =
                snap.heading(heading_of(to - geometry.points[handle.index]));
            break;
        case HandleKind::side:
            return resized(geometry, rect_sides[handle.index], to, snap);
        case HandleKind::radius:
            geometry.radius = snap.extent(distance(centre, to));
            break;
        case HandleKind::arc_end:
            (handle.index == 0 ? geometry.arc->x : geometry.arc->y) =
                snap.heading(heading_of(to - centre));
            break;
        case HandleKind::turn:
            break;
    }
    return geometry;
}

Geometry without_vertex(Geometry geometry, int index) {
    const bool was_a_ring = is_ring(geometry);
    if (count_of(geometry.points) > geometry.fewest_points() ||
        geometry.kind == GeometryKind::route) {
        geometry.points.erase(geometry.points.begin() + index);
    }
    if (!geometry.stops.empty()) {
        geometry.stops.erase(geometry.stops.begin() + index);
    }
    if (was_a_ring && geometry.points.size() > 2) {
        geometry.points.back() = geometry.points.front();
    }
    return geometry;
}

}  // namespace nightjar::editor
