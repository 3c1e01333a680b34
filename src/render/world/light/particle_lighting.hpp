#pragma once

#include "render/world/light/beams.hpp"

namespace nightjar::render {

/// The strength of a lamp, from 1 at its centre to 0 where `farness` is 1.
float lamp_falloff(float farness);

/// Lights small bright things, such as raindrops and wave crests. They are drawn after the night's
/// light map is applied, so that they can be brighter than the ground under them.
class ParticleLighting {
public:
    /// `beams` and the scene's mission must outlive this object.
    ParticleLighting(const Scene& scene, const std::vector<Beam>& beams);

    /// `moonlit` made brighter, more opaque and warmer by any lamp or searchlight at that place.
    [[nodiscard]] Color on(Color moonlit, Vec2 place) const;

    /// The colour of the searchlight that a place is in, if any.
    [[nodiscard]] std::optional<Color> searchlight_at(Vec2 place) const;

private:
    sim::WorldGeometry geometry_;
    std::vector<std::pair<Rect, const Beam*>> searchlights_;
    std::vector<const level::Lamp*> lamps_;
};

}  // namespace nightjar::render
