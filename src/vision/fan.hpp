#pragma once

#include <vector>

#include "vision/sight.hpp"

namespace nightjar {

/// The ground that a cone covers: triangles from the eye to each pair of points on the rim.
struct Fan {
    Vec2 eye;
    /// Clockwise. Empty for an eye that sees nothing.
    std::vector<Vec2> rim;
    /// A full circle, whose outline does not return to the eye.
    bool all_round = false;
};

/// Exactly the points that `sees` accepts, except that the arc is cut into straight pieces which
/// fall at most 5 mm short.
Fan visible_fan(const Region& open, const Cone& cone, std::span<const Segment> cover = {});

Polygon outline_of(const Fan& fan);

}  // namespace nightjar
