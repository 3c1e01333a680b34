#pragma once

// Gives volume to a shape of any outline, by colouring each pixel from its place relative to the
// nearest edge. Slopes that rise from every edge meet in the ridges and valleys of a hipped roof.

#include <functional>

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// A point inside a shape. Lengths are in metres.
struct Spot {
    Vec2 point;
    /// The unit vector that points out through the nearest edge.
    Vec2 outward;
    /// How far along that edge the point is, and how far in from it.
    float along = 0;
    float depth = 0;
    /// Roughly how far it is to where another slope takes over. Only short distances are exact.
    float to_ridge = 0;
    /// The width of a pixel, for smoothing lines.
    float pixel = 0;

    /// How much of the pixel is within `width` of something that is `gap` away.
    [[nodiscard]] float within(float width, float gap) const {
        return std::clamp((width - gap) / pixel + 0.5F, 0.0F, 1.0F);
    }
};

enum class Ends {
    hipped,  ///< Every edge has a slope.
    gabled,  ///< The short sides of a rect have none.
};

void paint_relief(Canvas& canvas, const Shape& shape, Ends ends,
                  const std::function<Color(const Spot&)>& color_at);

/// One unit in courses of bricks, tiles or slabs.
struct Brick {
    /// From -1 to 1, and the same all over the brick.
    float variation;
    /// From 0 to 1 along and across the brick.
    Vec2 inside;
    /// The distance in metres to the nearest joint.
    float to_joint;
};

/// `stagger` shifts each course by that fraction of a brick.
Brick brick_at(Vec2 place, Vec2 size, float stagger);

/// The block that lies `along` metres into a single row.
Brick block_at(float along, float length);

}  // namespace nightjar::scenery
