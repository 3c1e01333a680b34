#pragma once

#include <optional>
#include <vector>

#include "render/scene.hpp"
#include "vision/fan.hpp"

namespace nightjar {

/// A part of the map to fill and outline.
struct Area {
    std::vector<Polygon> outlines;
    std::vector<Polygon> triangles;
};

Area area_of(std::vector<Polygon> outlines);

/// An enemy's cone, cut by the same walls, cars and shelters that detection uses.
struct Beam {
    Cone cone;
    /// Where it sees someone standing.
    Area standing;
    /// The part of that where it sees someone crawling too.
    Area crawling;
    /// For one who takes time to notice: the part that has filled, from the eye towards the target.
    Area filled;
    /// A gaze has a colour. Otherwise it is a light, which shines from `lens`.
    std::optional<Color> color;
    Vec2 lens;
    bool is_from_above = false;
    bool alerted = false;
    /// Less than 1 while the player is focusing on another enemy.
    float emphasis = 1;
};

/// The beams that reach the screen.
std::vector<Beam> beams_in(const Scene& scene);

}  // namespace nightjar
