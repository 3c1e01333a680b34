#pragma once

// What both steps hand to Box2D. Only this folder's sources include it.

#include <box2d/box2d.h>

#include "core/hull.hpp"

namespace nightjar::physics {

inline b2Vec2 to_box2d(Vec2 vector) {
    return {vector.x, vector.y};
}

inline Vec2 from_box2d(b2Vec2 vector) {
    return {vector.x, vector.y};
}

inline b2EdgeShape shape_of(Segment edge) {
    b2EdgeShape shape;
    shape.SetTwoSided(to_box2d(edge.from), to_box2d(edge.to));
    return shape;
}

/// The hull is turned here, and its body is left at an angle of zero, because Box2D would take the
/// sine from the system's maths library and those differ.
inline b2PolygonShape shape_of(const Hull& hull, float facing) {
    std::vector<b2Vec2> corners;
    std::ranges::transform(PlacedHull(hull, {{}, facing}).outline(), std::back_inserter(corners),
                           to_box2d);
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int>(corners.size()));
    return shape;
}

}  // namespace nightjar::physics
