#pragma once

#include "platform/offscreen.hpp"
#include "render/world/world_view.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

struct Exposure {
    Effects effects = {};
    float clock = 0;
    float decoration = 1;
    bool reduced_flashing = false;
    std::optional<Vec2> pointer = {};
    /// Drawn first and in order, for what the view remembers from frame to frame.
    std::vector<State> earlier = {};
};

/// The real renderer's picture of a whole level.
class Photograph {
public:
    Photograph(const Mission& mission, const State& state, const Exposure& exposure = {});

    /// The mean of a small patch.
    [[nodiscard]] Color at(Vec2 place) const;

    /// The share of the pixels in an area of the map that differ from those of `other`.
    [[nodiscard]] float changed_from(const Photograph& other, Rect area) const;

private:
    [[nodiscard]] Uint32 pixel(int x, int y) const;

    Camera camera_;
    SurfacePtr picture_;
};

}  // namespace nightjar::test
