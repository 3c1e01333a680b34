#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry.hpp"
#include "core/index.hpp"

namespace nightjar::nav {

/// A place or a direction in whole millimetres. With integers, "which side of this line?" always
/// has the exact answer, so neither building a mesh nor searching it needs a tolerance.
struct MeshPoint {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const MeshPoint&) const = default;
};

constexpr double millimetres_per_metre = 1000;

inline MeshPoint to_mesh(Vec2 point) {
    return {std::llround(point.x * millimetres_per_metre),
            std::llround(point.y * millimetres_per_metre)};
}

inline Vec2 to_world(MeshPoint point) {
    return {static_cast<float>(static_cast<double>(point.x) / millimetres_per_metre),
            static_cast<float>(static_cast<double>(point.y) / millimetres_per_metre)};
}

constexpr MeshPoint operator-(MeshPoint left, MeshPoint right) {
    return {left.x - right.x, left.y - right.y};
}

constexpr std::int64_t dot(MeshPoint left, MeshPoint right) {
    return left.x * right.x + left.y * right.y;
}

/// Positive when `second` points clockwise of `first`.
constexpr std::int64_t cross(MeshPoint first, MeshPoint second) {
    return first.x * second.y - first.y * second.x;
}

/// Positive when `point` is to the right of the line, zero when it is on it.
constexpr std::int64_t side_of(MeshPoint from, MeshPoint to, MeshPoint point) {
    return cross(to - from, point - from);
}

inline double distance(MeshPoint from, MeshPoint to) {
    return std::sqrt(static_cast<double>(dot(to - from, to - from)));
}

/// A half-edge triangle mesh. Triangle `t` owns edges `3t`, `3t + 1` and `3t + 2`, which run
/// clockwise, so a triangle is always to the right of its edges.
struct TriangleMesh {
    std::vector<MeshPoint> points;
    /// For each edge, the index of the point where it starts.
    std::vector<int> starts;
    /// For each edge, the edge that runs the other way in the next triangle, or `none`.
    std::vector<int> twins;

    static constexpr int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr int previous(int edge) { return next(next(edge)); }
    static constexpr int triangle_of(int edge) { return edge / 3; }
    static constexpr int first_edge_of(int triangle) { return triangle * 3; }

    [[nodiscard]] int count() const { return count_of(starts) / 3; }
    [[nodiscard]] MeshPoint start_of(int edge) const { return points[starts[edge]]; }
    [[nodiscard]] MeshPoint end_of(int edge) const { return start_of(next(edge)); }
    /// The corner of the edge's triangle that is not on the edge.
    [[nodiscard]] MeshPoint apex_of(int edge) const { return start_of(previous(edge)); }

    [[nodiscard]] std::int64_t side(int edge, MeshPoint point) const {
        return side_of(start_of(edge), end_of(edge), point);
    }

    /// A point on an edge is in the triangles on both sides.
    [[nodiscard]] bool holds(int triangle, MeshPoint point) const {
        const int edge = first_edge_of(triangle);
        return side(edge, point) >= 0 && side(edge + 1, point) >= 0 && side(edge + 2, point) >= 0;
    }

    [[nodiscard]] Polygon corners(int triangle) const {
        const int edge = first_edge_of(triangle);
        return {to_world(start_of(edge)), to_world(end_of(edge)), to_world(apex_of(edge))};
    }
};

/// Fills the inside of outlines that do not cross, with clockwise outsides and anticlockwise holes.
/// An edge with no twin is on an outline.
TriangleMesh triangulate(std::span<const Polygon> outlines);

}  // namespace nightjar::nav
