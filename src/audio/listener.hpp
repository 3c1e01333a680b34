#pragma once

// Where the player's ears are, and what reaches them.

#include "audio/speakers.hpp"
#include "render/scene.hpp"

namespace nightjar {

// How far each kind of sound carries, in metres.
constexpr float loud_reach = 60;
constexpr float bird_reach = 35;
constexpr float quiet_reach = 22;
constexpr float footstep_reach = 13;

/// The selected operative, or as near to them as the screen reaches.
Vec2 listener_of(const Scene& scene);

Placement heard_from(const Scene& scene, Vec2 source, float reach);

}  // namespace nightjar
