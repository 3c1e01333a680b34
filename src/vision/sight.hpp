#pragma once

// Line-of-sight tests. `open` is the part of the map that sight passes through, and `cover` is the
// outward-facing edges of anything that moves and blocks sight.

#include <optional>

#include "core/region.hpp"

namespace nightjar::vision {

struct Cone {
    Vec2 eye;
    float facing = 0;
    /// The whole width in degrees, up to 360.
    float fov = 0;
    float range = 0;
};

bool is_in_cone(const Cone& cone, Vec2 target);

/// A box round the cone.
Rect bounds_of(const Cone& cone);

/// Where an eye really looks from: the same place, or a few millimetres clear of a wall that it
/// touches. An eye buried in a wall, or off the map, sees nothing.
std::optional<Vec2> vantage_point(const Region& open, Vec2 eye);

bool line_is_clear(const Region& open, Vec2 eye, Vec2 target, std::span<const Segment> cover = {});

/// Whether the target is in the cone and not behind a wall.
bool sees(const Region& open, const Cone& cone, Vec2 target, std::span<const Segment> cover = {});

}  // namespace nightjar::vision
