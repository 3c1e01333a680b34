#pragma once

#include <optional>
#include <vector>

#include "render/world/light/lamplight.hpp"
#include "render/world/urgency.hpp"

namespace nightjar::render {

/// An enemy's cone, cut by the same walls, platforms, cars and roofs that detection uses.
struct Beam {
    vision::Cone cone;
    /// Where the enemy sees someone standing.
    Area standing;
    /// The part of `standing` where the enemy sees someone crawling too.
    Area crawling;
    /// The part that has filled with awareness, for an enemy that takes time to notice.
    Area filled;
    /// The tint of a gaze. With no colour, the beam is a light that shines from `lens`.
    std::optional<Color> color;
    Vec2 lens;
    bool is_from_above = false;
    bool alerted = false;
    bool is_locked_on = false;
    Urgency urgency = Urgency::calm;
    /// Scales the opacity. Less than 1 far from the squad, or while the player studies another
    /// enemy.
    float emphasis = 1;
};

/// The beams that reach the screen.
std::vector<Beam> beams_in(const Scene& scene, Lamplight& lamplight);

}  // namespace nightjar::render
