#pragma once

// Which sound goes with a place.

#include <string_view>

#include "level/terrain.hpp"

namespace nightjar::audio {

const char* ambience_of(const level::Terrain& terrain);

/// The name of a footstep, without the number of its variant.
std::string_view footstep_on(level::Surface surface);

/// What is heard in place of footsteps on a link. Empty for nothing.
std::string_view climbing_sound(level::LinkType link);

}  // namespace nightjar::audio
