#include "audio/listener.hpp"

#include <algorithm>

namespace nightjar {
namespace {

/// A sound this many metres to one side is as far over as any gets. The far ear still hears some.
constexpr float metres_to_full_pan = 9;
constexpr float fullest_pan = 0.85F;

}  // namespace

Vec2 listener_of(const Scene& scene) {
    if (scene.selected() == none) {
        return scene.camera.centre();
    }
    return nearest_point(scene.camera.view(), scene.state.operatives[scene.selected()].at);
}

Placement heard_from(const Scene& scene, Vec2 source, float reach) {
    const Vec2 offset = source - listener_of(scene);
    const float nearness = std::max(1 - length(offset) / reach, 0.0F);
    return {nearness * nearness,
            fullest_pan * std::clamp(offset.x / metres_to_full_pan, -1.0F, 1.0F)};
}

}  // namespace nightjar
