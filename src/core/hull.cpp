#include "core/hull.hpp"

#include <array>
#include <limits>

namespace nightjar {
namespace {

constexpr float root_half = std::numbers::sqrt2_v<float> / 2;
/// One normal for each pair of opposite sides.
constexpr std::array<Vec2, 4> side_normals{
    {{1, 0}, {0, 1}, {root_half, root_half}, {root_half, -root_half}}};
constexpr float no_gap_known = std::numeric_limits<float>::infinity();

}  // namespace

Hull box_hull(float width, float length) {
    constexpr float bevel_share = 0.15F;
    const Vec2 size{std::max(width, least_hull_width), std::max(length, least_hull_width)};
    return {size / 2, bevel_share * std::min(size.x, size.y)};
}

Hull round_hull(float radius) {
    radius = std::max(radius, least_hull_width / 2);
    return {{radius, radius}, radius * (2 - std::numbers::sqrt2_v<float>)};
}

Polygon PlacedHull::outline(float margin) const {
    const Vec2 outer = hull_.half_size + Vec2{margin, margin};
    const float inset = (std::numbers::sqrt2_v<float> - 1) * margin - hull_.bevel;
    const Vec2 inner = hull_.half_size + Vec2{inset, inset};
    Polygon corners{{-inner.x, outer.y},  {inner.x, outer.y},  {outer.x, inner.y},
                    {outer.x, -inner.y},  {inner.x, -outer.y}, {-inner.x, -outer.y},
                    {-outer.x, -inner.y}, {-outer.x, inner.y}};
    for (Vec2& corner : corners) {
        corner = frame_.to_map(corner);
    }
    return corners;
}

Rect PlacedHull::bounds() const {
    const Vec2 ahead = frame_.ahead();
    const Vec2 reach{extent_along({ahead.y, ahead.x}), extent_along(ahead)};
    return {frame_.to_map({}) - reach, frame_.to_map({}) + reach};
}

float PlacedHull::extent_along(Vec2 axis) const {
    const Vec2 size{std::abs(axis.x), std::abs(axis.y)};
    return dot(size, hull_.half_size) - hull_.bevel * std::min(size.x, size.y);
}

float PlacedHull::gap_to(Vec2 point) const {
    return gap_to(Segment{point, point});
}

// Two convex shapes are as far apart as they look along the best of their sides' normals.
float PlacedHull::gap_to(Segment edge) const {
    const Vec2 from = frame_.to_local(edge.from);
    const Vec2 to = frame_.to_local(edge.to);
    const auto gap_along = [&](Vec2 axis) {
        const float first = dot(from, axis);
        const float second = dot(to, axis);
        return std::max(std::min(first, second), -std::max(first, second)) - extent_along(axis);
    };
    const Vec2 normal = right_of(normalised(to - from));
    float gap = normal == Vec2{} ? -no_gap_known : gap_along(normal);
    for (const Vec2 axis : side_normals) {
        gap = std::max(gap, gap_along(axis));
    }
    return gap;
}

float PlacedHull::gap_to(std::span<const Segment> edges) const {
    float gap = no_gap_known;
    for (const Segment edge : edges) {
        gap = std::min(gap, gap_to(edge));
    }
    return gap;
}

float PlacedHull::gap_to(const PlacedHull& other) const {
    const auto gap_by_sides_of = [](const PlacedHull& one, const PlacedHull& two) {
        const Vec2 centre = one.frame_.to_local(two.frame_.to_map({}));
        const Vec2 turn{cross(one.frame_.ahead(), two.frame_.ahead()),
                        dot(one.frame_.ahead(), two.frame_.ahead())};
        float gap = -no_gap_known;
        for (const Vec2 axis : side_normals) {
            gap = std::max(gap, std::abs(dot(centre, axis)) - one.extent_along(axis) -
                                    two.extent_along({cross(axis, turn), dot(axis, turn)}));
        }
        return gap;
    };
    return std::max(gap_by_sides_of(*this, other), gap_by_sides_of(other, *this));
}

float PlacedHull::gap_to(const Region& region, float most) const {
    const Rect near = grown(bounds(), most);
    region.visit_edges_in(near, [&](Segment edge) {
        if (overlap(near, bounds_of(std::array{edge.from, edge.to}))) {
            most = std::min(most, gap_to(edge));
        }
    });
    return most;
}

std::optional<float> PlacedHull::first_touch(Segment path, float margin) const {
    const Vec2 from = frame_.to_local(path.from);
    const Vec2 along = frame_.to_local(path.to) - from;
    float enters = 0;
    float leaves = 1;
    for (const Vec2 axis : side_normals) {
        const float extent = extent_along(axis) + margin;
        const float start = dot(from, axis);
        const float rate = dot(along, axis);
        if (rate != 0) {
            enters = std::max(enters, (-std::copysign(extent, rate) - start) / rate);
            leaves = std::min(leaves, (std::copysign(extent, rate) - start) / rate);
        } else if (std::abs(start) > extent) {
            return std::nullopt;
        }
    }
    return enters <= leaves ? std::optional(enters) : std::nullopt;
}

Vec2 PlacedHull::nearest_to(Vec2 from, float margin) const {
    const Polygon corners = outline(margin);
    Vec2 nearest = corners.front();
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 point = nearest_point(edge_of(corners, side), from);
        nearest = distance(point, from) < distance(nearest, from) ? point : nearest;
    }
    return nearest;
}

}  // namespace nightjar
