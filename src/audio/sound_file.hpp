#pragma once

#include <filesystem>

#include <SDL_mixer.h>

#include "files/diagnostics.hpp"
#include "platform/sdl.hpp"

namespace nightjar::audio {

/// Loads a WAV file in the open mixer's format, for the caller to free. Returns null, and reports
/// an error, if the file holds no sound.
Mix_Chunk* load_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics);

/// Checks a WAV file without a sound device: an error if it has no sound, a warning if cut short.
void check_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics);

}  // namespace nightjar::audio
