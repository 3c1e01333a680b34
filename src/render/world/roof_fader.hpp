#pragma once

#include "platform/sdl.hpp"
#include "render/scene.hpp"

namespace nightjar::render {

/// How opaque each roof is. One fades while an operative is under it or the pointer is over it.
class RoofFader {
public:
    /// Without `is_gradual`, as for a still picture, each roof is at once as it should be.
    void follow(const Scene& scene, bool is_gradual);

    [[nodiscard]] bool is_fading() const { return is_fading_; }

    /// From 0 to 1.
    [[nodiscard]] float opacity_of(int roof) const { return opacities_[roof]; }

    /// Whether a roof that is more shut than open covers a place.
    [[nodiscard]] bool hides(const Scene& scene, Vec2 place) const;

private:
    std::vector<float> opacities_;
    bool is_fading_ = false;
    Uint64 last_milliseconds_ = 0;
};

}  // namespace nightjar::render
