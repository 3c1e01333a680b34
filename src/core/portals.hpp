#pragma once

// Joining the outlines of neighbouring tiles. Each tile is cut out alone, so two may disagree by a
// rounding error about where a wall crosses their border. Only what both call open is a portal, and
// the rest of the border is wall, so nothing can leak between them.

#include <array>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar {

/// A tile's sides are numbered clockwise from the north.
constexpr int tile_sides = 4;

constexpr int opposite_side(int side) {
    return (side + 2) % tile_sides;
}

/// A stretch of a tile's side, as values of x for the north and south, and of y for the others.
struct Interval {
    float low = 0;
    float high = 0;

    auto operator<=>(const Interval&) const = default;
};

/// For each side of a tile, stretches in increasing order.
using SideIntervals = std::array<std::vector<Interval>, tile_sides>;

/// Where clockwise outlines run along the sides of their tile.
SideIntervals openings_of(std::span<const Polygon> outlines, Rect tile);

/// The stretches that are in both lists.
std::vector<Interval> overlap_of(std::span<const Interval> first, std::span<const Interval> second);

/// The ways out of one tile. A side's portals are those of the neighbour's facing side, one for
/// one.
struct Portals {
    struct Number {
        int side;
        int index;
    };

    Rect tile;
    SideIntervals sides;

    /// The outlines with a corner at each end of each portal, so that a portal is one whole edge.
    [[nodiscard]] std::vector<Polygon> split(std::span<const Polygon> outlines) const;

    /// The portal that an edge of the split outlines is, if any.
    [[nodiscard]] std::optional<Number> find(Segment edge) const;
};

}  // namespace nightjar
