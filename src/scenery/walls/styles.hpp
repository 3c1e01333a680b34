#pragma once

// Draws walls and their shadows, by the table of styles.

#include "level/terrain.hpp"
#include "scenery/plants/foliage.hpp"

namespace nightjar::scenery {

/// How far beyond its shape a wall can change the picture, shadow and all.
constexpr float wall_reach = 4;

/// Darkens the ground that the walls hide from the moon, and the ground at their feet.
/// A piece of fence that lies in one of the `gaps` darkens nothing.
void paint_shadows(Canvas& canvas, std::span<const level::Wall* const> walls,
                   std::span<const level::Shape> gaps);

/// Paints each wall in its style, the taller over the shorter. None may be of style `sea`.
void paint_walls(Canvas& canvas, FoliagePainter& foliage, level::Setting setting,
                 std::vector<const level::Wall*> walls, std::span<const level::Shape> gaps);

}  // namespace nightjar::scenery
