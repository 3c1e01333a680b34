#pragma once

// How loud a sound in the world is to the player, and on which side.

#include "audio/audio_device.hpp"
#include "render/scene.hpp"

namespace nightjar::audio {

// How far each kind of sound carries, in metres.
constexpr float loud_reach = 60;
constexpr float bird_reach = 35;
constexpr float quiet_reach = 22;
constexpr float footstep_reach = 13;

/// A sound this many metres to one side is fully panned. The far ear still hears a little.
constexpr float metres_to_full_pan = 9;
constexpr float fullest_pan = 0.85F;

/// The listener's position: the selected operative, or the nearest point on the screen.
inline Vec2 listener_of(const render::Scene& scene) {
    if (scene.selected() == none) {
        return scene.camera.centre();
    }
    return nearest_point(scene.camera.view(), scene.state.operatives[scene.selected()].at);
}

inline SoundPlacement heard_from(const render::Scene& scene, Vec2 source, float reach) {
    const Vec2 offset = source - listener_of(scene);
    const float nearness = std::max(1 - length(offset) / reach, 0.0F);
    return {nearness * nearness,
            fullest_pan * std::clamp(offset.x / metres_to_full_pan, -1.0F, 1.0F)};
}

}  // namespace nightjar::audio
