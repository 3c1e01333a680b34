#pragma once

// Where Tiled draws an object or a tile.

#include "authoring/tiled/map.hpp"
#include "core/geometry.hpp"

namespace nightjar::authoring::tiled {

/// An affine transform, as an origin and two axes. It can move, turn, stretch and mirror.
struct Transform {
    Vec2 origin = {};
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    [[nodiscard]] Vec2 place(Vec2 point) const { return origin + turn(point); }
    [[nodiscard]] Vec2 turn(Vec2 step) const { return across * step.x + down * step.y; }
    /// The composition that applies `inner` first, and then this transform.
    [[nodiscard]] Transform place(const Transform& inner) const {
        return {place(inner.origin), turn(inner.across), turn(inner.down)};
    }
};

/// The transform that maps the unit square onto an upright box.
Transform box_transform(Vec2 corner, Vec2 size);

/// A rectangle, ellipse or capsule fills the unit square of its transform. The rest have points.
struct PlacedShape {
    ObjectShape form = ObjectShape::rectangle;
    Transform transform = {};
    std::vector<Vec2> points = {};

    [[nodiscard]] PlacedShape placed_in(const Transform& outer) const {
        return {form, outer.place(transform), points};
    }
    /// The shape's points, or corners that follow its edge.
    [[nodiscard]] std::vector<Vec2> outline() const;
    [[nodiscard]] Vec2 centre() const;
    /// The width and height before any turn, of a shape that has no points.
    [[nodiscard]] Vec2 size() const { return {length(transform.across), length(transform.down)}; }
    [[nodiscard]] float mean_radius() const { return (size().x + size().y) / 4; }
    /// The way that the shape's top points.
    [[nodiscard]] float heading() const;
    [[nodiscard]] bool has_square_corners() const;
    [[nodiscard]] bool is_upright_rectangle() const;
    [[nodiscard]] bool is_circle() const;
};

/// For a tile object, the rectangle that its picture fills, with its flips.
PlacedShape shape_of(const MapObject& object);

Vec2 size_of(const TileUse& use);
/// Where the picture of a tile lies, measured from the top left of its cell.
Transform picture_in_cell(const TileUse& use, Vec2 cell_size);
/// Mirrors the unit square as the tile is flipped.
Transform flips_of(const TileUse& use);

}  // namespace nightjar::authoring::tiled
