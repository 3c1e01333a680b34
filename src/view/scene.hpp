#pragma once

#include <optional>

#include "sim/world.hpp"
#include "view/camera.hpp"

namespace nightjar {

/// What one frame shows. Drawing only reads it.
struct Scene {
    const Mission& mission;
    const State& state;
    const Camera& camera;
    /// The operative who takes orders.
    int selected = none;
    /// The place under the mouse, if a click would send them there.
    std::optional<Vec2> pointer = {};
    /// Seconds on a clock that runs even in a pause, for things that pulse.
    float clock = 0;

    [[nodiscard]] const Layout& layout() const { return layout_of(mission, state); }

    /// The first that is not done, or `none`.
    [[nodiscard]] int next_objective() const {
        return find_index(state.objectives, [](Progress one) { return one == Progress::open; });
    }
};

}  // namespace nightjar
