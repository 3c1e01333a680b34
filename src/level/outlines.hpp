#pragma once

// Polygon union and offset. Results run clockwise, with anticlockwise holes, and never cross.

#include <span>
#include <vector>

#include "core/geometry.hpp"

namespace nightjar::level {

std::vector<Polygon> thicken_line(std::span<const Vec2> points, float thickness);

/// What is left of an area once the solids are taken out. Each solid is first grown by a
/// millimetre, which seals the joint between two that only touch.
std::vector<Polygon> space_between(Rect area, std::span<const Polygon> solids);

/// What is left of the outlines once the solids are taken out. Corners are on whole millimetres.
std::vector<Polygon> cut_out(std::span<const Polygon> outlines, std::span<const Polygon> solids);

/// The same to within rounding, and quicker, for solids that are already sound outlines.
std::vector<Polygon> difference_of(std::span<const Polygon> outlines,
                                   std::span<const Polygon> solids);

/// What is inside both sets of outlines.
std::vector<Polygon> intersection_of(std::span<const Polygon> first,
                                     std::span<const Polygon> second);

/// The outlines merged, and grown with round corners. A negative distance shrinks them.
std::vector<Polygon> offset_by(std::span<const Polygon> outlines, float metres);

/// The outlines merged across any hairline joints, as separate pieces: an outline and its holes.
std::vector<std::vector<Polygon>> connected_pieces(std::span<const Polygon> outlines);

/// Drops steps of a millimetre or so, such as rounding leaves between the tiles of one wall.
std::vector<Polygon> smoothed(std::span<const Polygon> outlines);

/// The part of some outlines that is in a box. Quick even if they have very many corners outside.
std::vector<Polygon> cropped(std::span<const Polygon> outlines, Rect box);

/// Where in an area the centre of a disc can be without touching a solid. Corners are on whole
/// millimetres.
std::vector<Polygon> space_for_disc(Rect area, std::span<const Polygon> solids, float radius);

}  // namespace nightjar::level
