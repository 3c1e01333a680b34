#include "level/shape.hpp"

#include <algorithm>

#include "core/angle.hpp"
#include "level/outlines.hpp"

namespace nightjar::level {
namespace {

/// How many metres the polygon that approximates a circle may fall inside it.
constexpr float circle_tolerance = 0.004F;
constexpr int fewest_circle_sides = 12;

Shape make_shape(ShapeKind kind, std::vector<Vec2> points, float width,
                 std::vector<Polygon> outlines) {
    std::vector<Vec2> all_points = points;
    for (const Polygon& outline : outlines) {
        all_points.insert(all_points.end(), outline.begin(), outline.end());
    }
    return {kind, std::move(points), width, std::move(outlines), bounds_of(all_points)};
}

}  // namespace

Shape rect_shape(Rect rect, float angle) {
    Polygon corners = corners_of(rect);
    if (angle != 0) {
        for (Vec2& corner : corners) {
            corner = rect.centre() + rotated(corner - rect.centre(), angle);
        }
    }
    return make_shape(ShapeKind::rect, corners, 0, {corners});
}

Shape polygon_shape(Polygon corners) {
    if (signed_area(corners) < 0) {
        std::ranges::reverse(corners);
    }
    return make_shape(ShapeKind::polygon, corners, 0, {corners});
}

Shape line_shape(std::vector<Vec2> points, float thickness) {
    std::vector<Polygon> outlines = thicken_line(points, thickness);
    return make_shape(ShapeKind::line, std::move(points), thickness, std::move(outlines));
}

Shape circle_shape(Vec2 centre, float radius) {
    const float widest_side = 2 * to_degrees(std::sqrt(2 * circle_tolerance / radius));
    // A multiple of four puts a corner at each compass point, where authors make circles touch.
    const int quarters = static_cast<int>(std::ceil(full_turn / widest_side / 4));
    const int sides = std::max(fewest_circle_sides, 4 * quarters);
    Polygon outline;
    for (int side = 0; side < sides; ++side) {
        const float heading = full_turn * static_cast<float>(side) / static_cast<float>(sides);
        outline.push_back(centre + direction_of(heading) * radius);
    }
    return make_shape(ShapeKind::circle, {centre}, 2 * radius, {outline});
}

bool contains(const Shape& shape, Vec2 point) {
    const auto around = [point](const Polygon& outline) { return contains(outline, point); };
    return contains(shape.bounds, point) && std::ranges::count_if(shape.outlines, around) % 2 == 1;
}

Segment span_of(const Shape& strip) {
    const std::vector<Vec2>& points = strip.points;
    if (strip.kind == ShapeKind::line) {
        return {points[0], points[1]};
    }
    const Segment across{lerp(points[0], points[3], 0.5F), lerp(points[1], points[2], 0.5F)};
    const Segment down{lerp(points[0], points[1], 0.5F), lerp(points[3], points[2], 0.5F)};
    return distance(across.from, across.to) > distance(down.from, down.to) ? across : down;
}

Vec2 nearest_on_outline(const Shape& shape, Vec2 point) {
    Vec2 nearest = shape.outlines[0][0];
    for (const Polygon& outline : shape.outlines) {
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Vec2 other = nearest_point(edge_of(outline, index), point);
            if (length_squared(other - point) < length_squared(nearest - point)) {
                nearest = other;
            }
        }
    }
    return nearest;
}

std::vector<Polygon> outlines_without(const Shape& shape, std::span<const Shape> holes) {
    std::vector<Polygon> touching;
    for (const Shape& hole : holes) {
        if (overlap(hole.bounds, shape.bounds)) {
            touching.insert(touching.end(), hole.outlines.begin(), hole.outlines.end());
        }
    }
    return touching.empty() ? shape.outlines : cut_out(shape.outlines, touching);
}

}  // namespace nightjar::level
