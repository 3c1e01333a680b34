#pragma once

// Where Tiled draws an object or a tile.

#include "authoring/tiled/map.hpp"
#include "core/geometry.hpp"

namespace nightjar::tiled {

/// Axes, which may be moved, turned, stretched and mirrored.
struct Frame {
    Vec2 origin = {};
    Vec2 across{1, 0};
    Vec2 down{0, 1};

    [[nodiscard]] Vec2 place(Vec2 point) const { return origin + turn(point); }
    [[nodiscard]] Vec2 turn(Vec2 step) const { return across * step.x + down * step.y; }
    /// Where a frame that is measured along these axes ends up.
    [[nodiscard]] Frame place(const Frame& inner) const {
        return {place(inner.origin), turn(inner.across), turn(inner.down)};
    }
};

/// The frame in which an upright box is the square from (0, 0) to (1, 1).
Frame box_frame(Vec2 corner, Vec2 size);

/// A rectangle, ellipse or capsule fills the unit square of its frame. The rest have points.
struct Figure {
    Form form = Form::rectangle;
    Frame frame = {};
    std::vector<Vec2> points = {};

    [[nodiscard]] Figure placed_in(const Frame& outer) const {
        return {form, outer.place(frame), points};
    }
    /// Its points, or corners that follow its edge.
    [[nodiscard]] std::vector<Vec2> outline() const;
    [[nodiscard]] Vec2 centre() const;
    /// The way that its top points.
    [[nodiscard]] float heading() const;
    [[nodiscard]] bool has_square_corners() const;
    [[nodiscard]] bool is_upright_rectangle() const;
    [[nodiscard]] bool is_circle() const;
};

/// For a tile object, the rectangle that its picture fills, with its flips.
Figure figure_of(const MapObject& object);

Vec2 size_of(const TileUse& use);
/// Where the picture of a tile lies, measured from the top left of its cell.
Frame picture_in_cell(const TileUse& use, Vec2 cell_size);
/// Mirrors the unit square as the tile is flipped.
Frame flips_of(const TileUse& use);

}  // namespace nightjar::tiled
