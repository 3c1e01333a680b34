#pragma once

// The small picture in a saved game, as text that can sit in JSON.

#include <string>

#include "platform/sdl.hpp"

namespace nightjar::platform {

constexpr int thumbnail_width = 256;
constexpr int thumbnail_height = 144;

std::string encode_thumbnail(SDL_Surface* picture);

/// Null for anything but a small PNG file in base64.
SurfacePtr decode_thumbnail(const std::string& text);

}  // namespace nightjar::platform
