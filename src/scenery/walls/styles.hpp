#pragma once

#include "level/terrain.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// A wall's height in metres, which sets the length of its shadow.
float height_of(const Wall& wall);

constexpr bool is_see_through(WallStyle style) {
    return style == WallStyle::wire || style == WallStyle::rails;
}

constexpr bool has_crown(WallStyle style) {
    return style == WallStyle::tree || style == WallStyle::pine;
}

/// The gaps that apply to a wall: only fences can be cut.
inline std::span<const Shape> gaps_in(const Wall& wall, std::span<const Shape> gaps) {
    return wall.type == WallType::fence ? gaps : std::span<const Shape>{};
}

/// Paints each wall in its style, the taller over the shorter. None may be of style `sea`.
void paint_walls(Canvas& canvas, FoliagePainter& foliage, Setting setting,
                 std::vector<const Wall*> walls, std::span<const Shape> gaps);

}  // namespace nightjar::scenery
