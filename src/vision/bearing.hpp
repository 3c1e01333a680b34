#pragma once

// Places and directions as an eye sees them. A bearing is a pseudo-angle, which sorts like an angle
// but needs no trigonometry. It measures the way around a diamond, with 1 for each quarter turn.

#include <cmath>

namespace nightjar::vision {

/// A place relative to the eye, turned so that the cone's first ray runs along x. It is in double
/// precision because a corner close to the eye magnifies errors along the whole of its shadow.
struct LocalPoint {
    double x = 0;
    double y = 0;

    bool operator==(const LocalPoint&) const = default;
};

constexpr double dot(LocalPoint first, LocalPoint second) {
    return first.x * second.x + first.y * second.y;
}

constexpr double cross(LocalPoint first, LocalPoint second) {
    return first.x * second.y - first.y * second.x;
}

constexpr double full_bearing = 4;

inline double bearing_of(LocalPoint point) {
    const double rise = point.y / (std::abs(point.x) + std::abs(point.y));
    if (point.x < 0) {
        return 2 - rise;
    }
    return rise < 0 ? full_bearing + rise : rise;
}

/// The point of the diamond at a bearing.
inline LocalPoint ray_at(double bearing) {
    if (bearing <= 2) {
        return {1 - bearing, 1 - std::abs(1 - bearing)};
    }
    return {bearing - 3, std::abs(bearing - 3) - 1};
}

}  // namespace nightjar::vision
