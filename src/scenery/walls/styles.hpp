#pragma once

// Draws walls, by the table of styles.

#include "scenery/footing.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// How far beyond its shape a wall of one storey on the ground can change the picture, shadow and
/// all.
constexpr float wall_reach = 4;

constexpr bool is_see_through(level::WallStyle style) {
    return style == level::WallStyle::wire || style == level::WallStyle::rails;
}

constexpr bool has_crown(level::WallStyle style) {
    return style == level::WallStyle::tree || style == level::WallStyle::pine;
}

/// The gaps that apply to a wall: only fences can be cut.
inline std::span<const level::Shape> gaps_in(const level::Wall& wall,
                                             std::span<const level::Shape> gaps) {
    return wall.type == level::WallType::fence ? gaps : std::span<const level::Shape>{};
}

Color color_of(level::WallStyle style);

/// A wall's height in metres, which sets the length of its shadow.
float height_of(const level::Wall& wall);

/// Paints each wall in its style, the taller over the shorter. None may be of style `sea`.
void paint_walls(Canvas& canvas, FoliagePainter& foliage, level::Setting setting,
                 std::vector<const PlacedWall*> walls, std::span<const level::Shape> gaps);

}  // namespace nightjar::scenery
