#pragma once

// The shadows that fall on one floor.

#include "scenery/drawing/canvas.hpp"
#include "scenery/footing.hpp"

namespace nightjar::scenery {

/// What shades the floors at one storey. Walls that stand lower are ignored.
struct ShadowCasters {
    int storey = 0;
    std::span<const PlacedWall* const> walls;
    /// A piece of fence that lies in one of these darkens nothing.
    std::span<const level::Shape> gaps;
    /// The outlines of each further shadow, such as a platform's.
    std::vector<std::vector<Polygon>> others;
};

/// The ground that the outlines pass over as they slide by `offset`.
std::vector<Polygon> swept(const std::vector<Polygon>& outlines, Vec2 offset);

/// Darkens the floor that the casters hide from the moon, and the floor at the walls' feet.
void paint_shadows(Canvas& canvas, const ShadowCasters& casters);

/// The same for a room, where shadows are short and pale so that it stays easy to read.
void paint_indoor_shadows(Canvas& canvas, const ShadowCasters& casters);

}  // namespace nightjar::scenery
