#include "editor/document/geometry.hpp"

#include "core/angle.hpp"

namespace nightjar::editor {
namespace {

Polygon outline_of(const Geometry& geometry) {
    const Vec2 centre = geometry.points[0];
    if (geometry.kind == GeometryKind::rect) {
        return level::rect_shape(rect_at(geometry.anchor(), geometry.size), geometry.angle).points;
    }
    return geometry.kind == GeometryKind::circle
               ? level::circle_shape(centre, geometry.radius).outlines[0]
               : geometry.points;
}

/// A shape as a polygon with few enough corners to edit by hand.
Polygon corners_for(const Geometry& shape) {
    constexpr int corners_of_a_circle = 8;
    if (shape.kind == GeometryKind::line) {
        const level::Shape thick = level::line_shape(shape.points, 2 * shape.radius);
        return thick.outlines.empty() ? corners_of(thick.bounds) : thick.outlines[0];
    }
    if (shape.kind != GeometryKind::circle) {
        return outline_of(shape);
    }
    Polygon corners;
    for (int corner = 0; corner < corners_of_a_circle; ++corner) {
        const float heading = full_turn * static_cast<float>(corner) / corners_of_a_circle;
        corners.push_back(shape.points[0] + direction_of(heading) * shape.radius);
    }
    return corners;
}

}  // namespace

int Geometry::fewest_points() const {
    if (kind == GeometryKind::polygon) {
        return 3;
    }
    return kind == GeometryKind::line || kind == GeometryKind::link ? 2 : 1;
}

std::vector<Segment> edges_of(const Geometry& geometry) {
    const Polygon outline = outline_of(geometry);
    const bool is_open =
        geometry.kind == GeometryKind::line || !geometry.is_loop || outline.size() < 3;
    std::vector<Segment> edges(outline.size() - (is_open ? 1 : 0));
    for (std::size_t index = 0; index < edges.size(); ++index) {
        edges[index] = edge_of(outline, index);
    }
    return edges;
}

Rect bounds_of(const Geometry& geometry) {
    const Rect bounds = bounds_of(std::span<const Vec2>(outline_of(geometry)));
    return geometry.kind == GeometryKind::line ? grown(bounds, geometry.radius) : bounds;
}

float distance_to(const Geometry& geometry, Vec2 point) {
    const std::vector<Segment> edges = edges_of(geometry);
    float nearest = distance(edges.empty() ? geometry.points[0] : edges[0].from, point);
    for (const Segment edge : edges) {
        nearest = std::min(nearest, distance(nearest_point(edge, point), point));
    }
    return nearest;
}

bool covers(const Geometry& geometry, Vec2 point) {
    if (geometry.kind == GeometryKind::line) {
        return distance_to(geometry, point) <= geometry.radius;
    }
    return geometry.is_shape() && contains(outline_of(geometry), point);
}

Geometry moved(Geometry geometry, Vec2 offset) {
    for (Vec2& point : geometry.points) {
        point += offset;
    }
    return geometry;
}

Geometry turned(Geometry geometry, Vec2 pivot, float degrees) {
    constexpr float steps_in_a_metre = 100;
    for (Vec2& point : geometry.points) {
        const Vec2 offset = rotated(point - pivot, degrees) * steps_in_a_metre;
        point = pivot + Vec2{std::round(offset.x), std::round(offset.y)} / steps_in_a_metre;
    }
    if (!geometry.angle_key.empty()) {
        geometry.angle = wrap_heading(geometry.angle + degrees);
    }
    for (RouteStop& stop : geometry.stops) {
        stop.face = stop.face ? std::optional(wrap_heading(*stop.face + degrees)) : std::nullopt;
    }
    // Wrapping would turn a sweep of a whole circle into none.
    if (geometry.arc) {
        const float from = wrap_heading(geometry.arc->x + degrees);
        geometry.arc = Vec2{from, from + geometry.arc->y - geometry.arc->x};
    }
    return geometry;
}

Geometry converted(const Geometry& shape, GeometryKind kind) {
    constexpr float usual_half_thickness = 0.15F;
    const Rect bounds = bounds_of(shape);
    Geometry result{.kind = kind, .points = {bounds.centre()}, .holder = shape.holder};
    if (kind == GeometryKind::rect) {
        result.size = bounds.size();
        result.angle_key = "angle";
    } else if (kind == GeometryKind::circle) {
        result.radius = std::max(bounds.size().x, bounds.size().y) / 2;
    } else if (kind == GeometryKind::polygon) {
        result.points = corners_for(shape);
    } else {
        const Vec2 size = bounds.size();
        const Vec2 half = size.x >= size.y ? Vec2{size.x / 2, 0} : Vec2{0, size.y / 2};
        result.points = {bounds.centre() - half, bounds.centre() + half};
        result.radius = usual_half_thickness;
    }
    return result;
}

}  // namespace nightjar::editor
