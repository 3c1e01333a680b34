#include "core/geometry.hpp"

#include <algorithm>
#include <iterator>

namespace nightjar {
namespace {

bool pass_through_each_other(Segment first, Segment second) {
    return side_of(first, second.from) * side_of(first, second.to) < 0 &&
           side_of(second, first.from) * side_of(second, first.to) < 0;
}

}  // namespace

Vec2 nearest_point(Rect rect, Vec2 point) {
    return {std::clamp(point.x, rect.low.x, rect.high.x),
            std::clamp(point.y, rect.low.y, rect.high.y)};
}

Rect clipped(Rect rect, Rect within) {
    return {nearest_point(within, rect.low), nearest_point(within, rect.high)};
}

Rect bounds_of(std::span<const Vec2> points) {
    return bounds_of(points, std::identity{});
}

Vec2 nearest_point(Segment segment, Vec2 point) {
    const Vec2 along = segment.to - segment.from;
    const float span = length_squared(along);
    if (span == 0) {
        return segment.from;
    }
    return segment.from + along * std::clamp(dot(point - segment.from, along) / span, 0.0F, 1.0F);
}

double side_of(Segment line, Vec2 point) {
    const double origin_x = line.from.x;
    const double origin_y = line.from.y;
    return (line.to.x - origin_x) * (point.y - origin_y) -
           (line.to.y - origin_y) * (point.x - origin_x);
}

std::optional<float> first_touch(Segment path, Vec2 centre, float radius) {
    const Vec2 to_centre = centre - path.from;
    if (length(to_centre) <= radius) {
        return 0.0F;
    }
    const Vec2 direction = normalised(path.to - path.from);
    const float closest_at = dot(to_centre, direction);
    const float miss = cross(direction, to_centre);
    if (closest_at <= 0 || std::abs(miss) > radius) {
        return std::nullopt;
    }
    const float touch_at = closest_at - std::sqrt(radius * radius - miss * miss);
    const float fraction = touch_at / distance(path.from, path.to);
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

Polygon corners_of(Rect rect) {
    return {rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}};
}

Rect bounds_of(std::span<const Polygon> outlines) {
    std::vector<Vec2> corners;
    for (const Polygon& outline : outlines) {
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    return bounds_of(corners);
}

void append(std::vector<Polygon>& outlines, std::span<const Polygon> more) {
    outlines.insert(outlines.end(), more.begin(), more.end());
}

Segment edge_of(std::span<const Vec2> polygon, std::size_t index) {
    return {polygon[index], polygon[(index + 1) % polygon.size()]};
}

std::vector<Segment> edges_of(std::span<const Vec2> polygon) {
    std::vector<Segment> edges = legs_of(polygon);
    if (!polygon.empty()) {
        edges.push_back({polygon.back(), polygon.front()});
    }
    return edges;
}

std::vector<Segment> edges_of(std::span<const Polygon> outlines) {
    std::vector<Segment> edges;
    for (const Polygon& outline : outlines) {
        std::ranges::copy(edges_of(outline), std::back_inserter(edges));
    }
    return edges;
}

std::vector<Segment> legs_of(std::span<const Vec2> path) {
    std::vector<Segment> legs;
    legs.reserve(path.size());
    for (std::size_t index = 1; index < path.size(); ++index) {
        legs.push_back({path[index - 1], path[index]});
    }
    return legs;
}

float length_of(std::span<const Vec2> path) {
    float total = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        total += distance(path[index - 1], path[index]);
    }
    return total;
}

double signed_area(std::span<const Vec2> polygon) {
    double twice_area = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        twice_area += side_of(edge_of(polygon, index), polygon.front());
    }
    return twice_area / 2;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Segment edge = edge_of(polygon, index);
        const bool ends_south = edge.to.y > point.y;
        const bool spans_row = (edge.from.y > point.y) != ends_south;
        if (spans_row && (side_of(edge, point) > 0) == ends_south) {
            inside = !inside;
        }
    }
    return inside;
}

bool crosses(std::span<const Vec2> polygon, Segment path) {
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        if (pass_through_each_other(edge_of(polygon, index), path)) {
            return true;
        }
    }
    return false;
}

bool crosses_itself(std::span<const Vec2> polygon) {
    for (std::size_t first = 0; first < polygon.size(); ++first) {
        for (std::size_t second = first + 2; second < polygon.size(); ++second) {
            if (pass_through_each_other(edge_of(polygon, first), edge_of(polygon, second))) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace nightjar
