#pragma once

#include <vector>

#include "core/enum.hpp"
#include "core/geometry.hpp"

namespace nightjar::level {

enum class ShapeKind { rect, polygon, line, circle };
constexpr auto shape_kind_names = enum_names<ShapeKind>;

/// A shape as its author drew it, and the outlines of the ground that it covers.
struct Shape {
    ShapeKind kind = ShapeKind::polygon;
    /// The corners of a rect (clockwise from its own top left) or polygon (clockwise), the points
    /// along a line, or the centre of a circle.
    std::vector<Vec2> points;
    /// The thickness of a line or the diameter of a circle, in metres.
    float width = 0;
    /// Clockwise outlines, and anticlockwise holes where a line encloses ground.
    std::vector<Polygon> outlines;
    Rect bounds;

    /// Whether the shape is a rect or a line of two points, as a door or a window must be.
    [[nodiscard]] bool is_straight() const {
        return kind == ShapeKind::rect || (kind == ShapeKind::line && points.size() == 2);
    }
};

Shape rect_shape(Rect rect, float angle = 0);
Shape polygon_shape(Polygon corners);
/// The line stops square at its end points. If they are the same point, it is a closed ring.
Shape line_shape(std::vector<Vec2> points, float thickness);
Shape circle_shape(Vec2 centre, float radius);

bool contains(const Shape& shape, Vec2 point);

/// The line down the middle of a rect, or a line of two points, from one end to the other.
Segment span_of(const Shape& strip);

/// The unit vector through such a strip, square to its span.
inline Vec2 across_of(const Shape& strip) {
    const Segment span = span_of(strip);
    return right_of(normalised(span.to - span.from));
}

/// The shape must have an outline.
Vec2 nearest_on_outline(const Shape& shape, Vec2 point);

/// The outlines of a shape, with any `holes` that overlap it cut out.
std::vector<Polygon> outlines_without(const Shape& shape, std::span<const Shape> holes);

}  // namespace nightjar::level
