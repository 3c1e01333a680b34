#pragma once

// Divides shapes into boxes for bricks, bales and posts. Each function returns only the boxes near
// `visible`, so the work for one tile of the map does not grow with the size of the wall.

#include <algorithm>
#include <span>
#include <vector>

#include "level/shape.hpp"

namespace nightjar::scenery {

/// An oriented bounding box. Its local x axis is `along`, and its local y is to the right of that.
struct Box {
    Vec2 centre;
    Vec2 size;
    Vec2 along{1, 0};

    [[nodiscard]] Vec2 across() const { return right_of(along); }
    [[nodiscard]] float breadth() const { return std::min(size.x, size.y); }

    /// The point at these fractions of the size from the centre: 0.5 is on the edge.
    [[nodiscard]] Vec2 at(float x, float y) const {
        return centre + along * (x * size.x) + across() * (y * size.y);
    }

    /// Clockwise from the corner with the lowest local coordinates.
    [[nodiscard]] Polygon corners() const {
        return {at(-0.5F, -0.5F), at(0.5F, -0.5F), at(0.5F, 0.5F), at(-0.5F, 0.5F)};
    }

    /// A world point in local coordinates: metres along and across from the centre.
    [[nodiscard]] Vec2 local(Vec2 point) const {
        return {dot(point - centre, along), dot(point - centre, across())};
    }

    /// A smaller box, placed and sized in fractions of this one.
    [[nodiscard]] Box part(Vec2 place, Vec2 share) const {
        return {at(place.x, place.y), {size.x * share.x, size.y * share.y}, along};
    }

    [[nodiscard]] Box inset(float margin) const {
        const float most = std::min(margin, breadth() * 0.45F);
        return {centre, size - Vec2{most, most} * 2, along};
    }

    [[nodiscard]] Box moved(Vec2 offset) const { return {centre + offset, size, along}; }
};

/// The box that holds the shape, lined up with its longest edge.
Box box_around(const level::Shape& shape);

/// The thickness of a line, or the short side of the box around any other shape.
float breadth_of(const level::Shape& shape);

/// Boxes that cover the shape: one for each stretch of a line, or else just one.
std::vector<Box> boxes_over(const level::Shape& shape, Rect visible);

enum class Bond {
    stacked,    ///< Cells line up in both directions.
    staggered,  ///< Every other row is shifted by half a cell, like bricks.
};

/// Fills the box with a whole number of cells of about `size`.
std::vector<Box> cells_of(const Box& box, Vec2 size, Rect visible, Bond bond = Bond::stacked);

/// The cells of every box over the shape.
std::vector<Box> cells_of(const level::Shape& shape, Vec2 size, Rect visible,
                          Bond bond = Bond::stacked);

/// Boxes of about `size`, end to end along a path. `lag` shifts them by a fraction of their length.
std::vector<Box> steps_along(std::span<const Vec2> path, Vec2 size, Rect visible, float lag = 0);

/// The centres of the squares, of a grid fixed to the world, that touch `area`.
std::vector<Vec2> grid_points(Rect area, float spacing);

/// The outline as a path that ends where it began.
Polygon closed(Polygon outline);

/// The part that two rectangles share. It is inside out if they share none.
Rect intersection(Rect first, Rect second);

/// How far a point is inside the shape. It is negative outside.
float depth_in(const level::Shape& shape, Vec2 point);

}  // namespace nightjar::scenery
