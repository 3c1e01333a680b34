#pragma once

#include <vector>

#include "vision/sight.hpp"

namespace nightjar::vision {

/// A visibility polygon, as a triangle fan from the eye to each pair of points on the rim.
struct Fan {
    Vec2 eye;
    /// The far edge, clockwise. Empty for an eye that sees nothing.
    std::vector<Vec2> rim;
    /// Whether the fan is a full circle, whose outline does not return to the eye.
    bool all_round = false;
};

/// Exactly the points that `sees` accepts, except that the arc is cut into straight pieces which
/// fall at most 5 mm short.
Fan visible_fan(const Region& open, const Cone& cone, std::span<const Segment> cover = {});

/// The same from exactly the cone's eye, which may be outside the region. Only the edges by which a
/// ray leaves the region stop it.
Fan fan_within(const Region& open, const Cone& cone, std::span<const Segment> cover = {});

Polygon outline_of(const Fan& fan);

}  // namespace nightjar::vision
