#pragma once

// A software pixel shader that gives any outline the look of height, by colouring each pixel from
// its position relative to the nearest edge. Slopes rising from the edges meet as on a hipped roof.

#include <functional>

#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// The shader's input for one pixel inside a shape. Lengths are in metres.
struct ReliefPixel {
    Vec2 point;
    /// The unit vector that points out through the nearest edge.
    Vec2 outward;
    /// How far along that edge the point is, and how far in from it.
    float along = 0;
    float depth = 0;
    /// The distance to the nearest ridge or valley. Only short distances are exact.
    float to_ridge = 0;
    /// The width of a pixel, for antialiasing.
    float size = 0;

    /// Antialiased coverage, from 0 to 1, of a band `width` wide, by a pixel `gap` from its start.
    [[nodiscard]] float coverage(float width, float gap) const {
        return std::clamp((width - gap) / size + 0.5F, 0.0F, 1.0F);
    }
};

enum class RoofEnds {
    hipped,  ///< Every edge has a slope.
    gabled,  ///< The short sides of a rect have none.
};

/// Fills the shape, calling `color_at` for each pixel.
void paint_relief(Canvas& canvas, const level::Shape& shape,
                  const std::function<Color(const ReliefPixel&)>& color_at,
                  RoofEnds ends = RoofEnds::hipped);

/// One unit in courses of bricks, tiles or slabs.
struct Brick {
    /// A random number from -1 to 1, constant over each brick.
    float variation;
    /// The position within the brick, from 0 to 1 along and across.
    Vec2 inside;
    /// The distance in metres to the nearest joint.
    float to_joint;
};

/// The brick at a position in a wall. `stagger` shifts each course by that fraction of a brick.
Brick brick_at(Vec2 place, Vec2 size, float stagger);

/// The block that lies `along` metres into a single row.
Brick block_at(float along, float length);

}  // namespace nightjar::scenery
