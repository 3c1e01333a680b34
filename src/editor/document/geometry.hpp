#pragma once

// The geometry of a piece, in the terms that its author wrote it in.

#include <array>
#include <optional>

#include "editor/document/json_path.hpp"
#include "level/shape.hpp"

namespace nightjar::editor {

/// A `spot` is a single point, such as a guard's position, and a `link` is a `from` and a `to`. The
/// other names are also JSON keys.
enum class GeometryKind { rect, polygon, line, circle, spot, route, link };

inline constexpr std::array shape_kinds{GeometryKind::rect, GeometryKind::polygon,
                                        GeometryKind::line, GeometryKind::circle};

/// What a route does at one of its points.
struct RouteStop {
    std::optional<float> wait = {};
    std::optional<float> face = {};
    /// The point's JSON, so that its notes and spacing go wherever it does. Empty for a new point.
    std::string written = {};

    bool operator==(const RouteStop&) const = default;
};

struct Geometry {
    GeometryKind kind = GeometryKind::spot;
    /// Never empty. A rect, a circle and a point have only their centre.
    std::vector<Vec2> points = {{}};
    /// The width and height of a rect.
    Vec2 size = {};
    /// Half the thickness of a line, the radius of a circle, or the `radius` key of a point.
    float radius = 0;
    float angle = 0;
    /// The two headings that a point sweeps between.
    std::optional<Vec2> arc = {};
    /// The JSON key that holds the angle. Empty if the geometry cannot rotate.
    std::string_view angle_key = {};
    /// The nested object that holds the geometry, such as `zone`. Empty if it is not nested.
    JsonPath holder = {};
    /// The key of a route or a point, if that is not the usual one for its kind.
    std::string_view key = {};
    /// For a route: one for each point, or none at all if the route is new.
    std::vector<RouteStop> stops = {};
    bool is_loop = true;
    /// Whether a route's points may have a wait and a heading.
    bool can_stop = false;

    [[nodiscard]] bool is_shape() const {
        return kind != GeometryKind::spot && kind != GeometryKind::route &&
               kind != GeometryKind::link;
    }
    [[nodiscard]] bool has_vertices() const {
        return kind == GeometryKind::polygon || kind == GeometryKind::line ||
               kind == GeometryKind::route || kind == GeometryKind::link;
    }
    /// The point that snaps to the grid during a move.
    [[nodiscard]] Vec2 anchor() const { return points[0] - size / 2; }
    [[nodiscard]] int fewest_points() const;
};

/// A piece's own geometry comes first, then any zone or routes. A trigger's areas come first.
using Geometries = std::vector<Geometry>;

/// The segments that the editor draws and picks. A single point has none.
std::vector<Segment> edges_of(const Geometry& geometry);
Rect bounds_of(const Geometry& geometry);

/// The distance to the nearest edge, or to the point if there are no edges.
float distance_to(const Geometry& geometry, Vec2 point);
bool covers(const Geometry& geometry, Vec2 point);

Geometry moved(Geometry geometry, Vec2 offset);
Geometry turned(Geometry geometry, Vec2 pivot, float degrees);

/// Converts a shape to another kind that covers about the same ground.
Geometry converted(const Geometry& shape, GeometryKind kind);

}  // namespace nightjar::editor
