#pragma once

#include "core/angle.hpp"

namespace nightjar {

/// Rounds lengths and angles to the grid or, with no grid, to centimetres and whole degrees.
struct Snap {
    /// The spacing of the grid in metres, or 0 for none.
    float grid = 0.5F;

    [[nodiscard]] float step() const { return grid > 0 ? grid : 0.01F; }
    [[nodiscard]] float length(float metres) const { return std::round(metres / step()) * step(); }
    /// A snapped length of at least one step.
    [[nodiscard]] float extent(float metres) const { return std::max(length(metres), step()); }
    [[nodiscard]] Vec2 point(Vec2 place) const { return {length(place.x), length(place.y)}; }

    [[nodiscard]] float heading(float degrees) const {
        const float notch = grid > 0 ? 5 : 1;
        return wrap_heading(std::round(degrees / notch) * notch);
    }
};

}  // namespace nightjar
