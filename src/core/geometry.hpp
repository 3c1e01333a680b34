#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/vec2.hpp"

namespace nightjar {

/// An upright rectangle. Its edges belong to it.
struct Rect {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] constexpr Vec2 size() const { return high - low; }
    [[nodiscard]] constexpr Vec2 centre() const { return (low + high) / 2; }
};

constexpr Rect rect_at(Vec2 corner, Vec2 size) {
    return {corner, corner + size};
}

constexpr Rect grown(Rect rect, float margin) {
    return {rect.low - Vec2{margin, margin}, rect.high + Vec2{margin, margin}};
}

constexpr Rect square_around(Vec2 centre, float reach) {
    return grown({centre, centre}, reach);
}

constexpr bool overlap(Rect first, Rect second) {
    return first.low.x <= second.high.x && second.low.x <= first.high.x &&
           first.low.y <= second.high.y && second.low.y <= first.high.y;
}

constexpr bool contains(Rect rect, Vec2 point) {
    return overlap(rect, {point, point});
}

Vec2 nearest_point(Rect rect, Vec2 point);

/// The part of a rectangle that is within another. It has no area if they do not overlap.
Rect clipped(Rect rect, Rect within);

/// The smallest rectangle that holds the points, of which there must be at least one.
Rect bounds_of(std::span<const Vec2> points);

/// The bounds of items whose positions `place_of` gives. There must be at least one item.
template <class Item, class PlaceOf>
Rect bounds_of(std::span<const Item> items, PlaceOf place_of) {
    const Vec2 first = std::invoke(place_of, items.front());
    Rect bounds{first, first};
    for (const Item& item : items) {
        const Vec2 point = std::invoke(place_of, item);
        bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)};
        bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)};
    }
    return bounds;
}

struct Segment {
    Vec2 from;
    Vec2 to;
};

Vec2 nearest_point(Segment segment, Vec2 point);

/// Positive when `point` is to the right of the directed line, negative to its left. It is worked
/// in double precision, so the sign is right even for a point a hair's breadth from the line.
double side_of(Segment line, Vec2 point);

/// How far along `path`, from 0 to 1, it first touches the disc, or 0 if it starts inside.
std::optional<float> first_touch(Segment path, Vec2 centre, float radius);

/// A closed outline. The last point joins the first.
using Polygon = std::vector<Vec2>;

/// The corners, clockwise from the top left.
Polygon corners_of(Rect rect);

/// There must be at least one corner.
Rect bounds_of(std::span<const Polygon> outlines);

void append(std::vector<Polygon>& outlines, std::span<const Polygon> more);

Segment edge_of(std::span<const Vec2> polygon, std::size_t index);
std::vector<Segment> edges_of(std::span<const Vec2> polygon);
std::vector<Segment> edges_of(std::span<const Polygon> outlines);

/// The segments of an open path, from each point to the next.
std::vector<Segment> legs_of(std::span<const Vec2> path);
float length_of(std::span<const Vec2> path);

/// Positive when the outline runs clockwise on the map.
double signed_area(std::span<const Vec2> polygon);

bool contains(std::span<const Vec2> polygon, Vec2 point);

/// Whether a path passes through one of the polygon's edges.
bool crosses(std::span<const Vec2> polygon, Segment path);

/// Whether two edges pass through each other. Edges that only touch do not count.
bool crosses_itself(std::span<const Vec2> polygon);

}  // namespace nightjar
