#pragma once

#include "render/world/beams.hpp"

namespace nightjar {

/// The strength of a lamp, from 1 at its centre to 0 where `farness` is 1.
float lamp_falloff(float farness);

/// The light that falls on small bright things, such as raindrops and the crests of waves. They are
/// drawn after night falls, so that they can be brighter than the ground under them.
class Airlight {
public:
    /// Both must outlive it.
    Airlight(const Scene& scene, const std::vector<Beam>& beams);

    /// `moonlit` made brighter, more opaque and warmer by any lamp or searchlight at that place.
    [[nodiscard]] Color on(Color moonlit, Vec2 place) const;

    /// The colour of the searchlight that a place is in, if any.
    [[nodiscard]] std::optional<Color> searchlight_at(Vec2 place) const;

private:
    Layout layout_;
    const std::vector<Beam>& beams_;
    std::vector<const Lamp*> lamps_;
};

}  // namespace nightjar
