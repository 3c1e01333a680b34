#pragma once

#include "core/pose.hpp"
#include "core/region.hpp"

namespace nightjar {

/// The shape of something that moves and turns: a rectangle with its corners cut off, so that it
/// glances off a wall where a sharp corner would catch.
struct Hull {
    /// Half the width and half the length, in metres.
    Vec2 half_size;
    /// How many metres of each side a corner takes.
    float bevel = 0;

    /// The radius of a circle that holds the hull.
    [[nodiscard]] float reach() const { return length(half_size); }
};

/// A smaller hull is made this many metres wide, since Box2D aborts on a tiny polygon.
constexpr float least_hull_width = 0.3F;

Hull box_hull(float width, float length);
/// The regular octagon round a circle.
Hull round_hull(float radius);

/// A hull in a place. A gap is never more than the true distance, and is negative for an overlap.
class PlacedHull {
public:
    PlacedHull(const Hull& hull, Pose pose) : hull_(hull), frame_(pose) {}

    /// The corners, clockwise, moved out by about `margin` metres.
    [[nodiscard]] Polygon outline(float margin = 0) const;
    [[nodiscard]] Rect bounds() const;

    [[nodiscard]] float gap_to(Vec2 point) const;
    [[nodiscard]] float gap_to(Segment edge) const;
    /// The least gap to any of the edges, or infinity if there are none.
    [[nodiscard]] float gap_to(std::span<const Segment> edges) const;
    [[nodiscard]] float gap_to(const PlacedHull& other) const;
    /// The least gap to the border of a region, or `most` if that is less.
    [[nodiscard]] float gap_to(const Region& region, float most) const;

    /// How far along `path`, from 0 to 1, it first touches the hull grown by `margin`.
    [[nodiscard]] std::optional<float> first_touch(Segment path, float margin) const;
    /// The point that is nearest to `from` on the outline grown by `margin`.
    [[nodiscard]] Vec2 nearest_to(Vec2 from, float margin = 0) const;

private:
    /// How far the hull reaches along a unit vector of its own axes.
    [[nodiscard]] float extent_along(Vec2 axis) const;

    Hull hull_;
    Frame frame_;
};

}  // namespace nightjar
