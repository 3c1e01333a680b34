#pragma once

#include <cmath>
#include <cstdint>

#include "core/vec2.hpp"

namespace nightjar {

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

}  // namespace nightjar
