#pragma once

#include <vector>

#include "view/kit/kit.hpp"
#include "view/scene.hpp"
#include "vision/fan.hpp"

namespace nightjar {

/// An enemy's cone, cut by the same walls that detection uses.
struct Beam {
    /// Where it sees someone standing.
    Fan standing;
    /// The part of that where it sees someone crawling too.
    Fan crawling;
    /// The front of its lamp.
    Vec2 lens;
    float range = 0;
    bool alerted = false;
};

/// The beams that reach the screen.
std::vector<Beam> beams_in(const Scene& scene);

/// Fills a fan with a colour that changes from the eye out to `range`.
void fill_fan(Canvas& canvas, const Camera& camera, const Fan& fan, float range, Color near,
              Color far);

/// Adds the beams to the light map.
void light_with_beams(Canvas& canvas, const Camera& camera, const std::vector<Beam>& beams);

/// Draws what shows over the lit ground: the glow in the air, the crisp edge, and hatching where
/// crawling is safe.
void draw_beams(Kit& kit, const Camera& camera, const std::vector<Beam>& beams);

}  // namespace nightjar
