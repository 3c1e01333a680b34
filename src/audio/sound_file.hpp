#pragma once

#include <filesystem>

#include <SDL_mixer.h>

#include "files/diagnostics.hpp"
#include "platform/sdl.hpp"

namespace nightjar {

/// In the format of the open mixer, and the caller's to free. Null, with an error, if the file
/// holds no sound.
Mix_Chunk* load_sound(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Reports the same error, and warns of a file that is cut short, with no need of a sound device.
void check_sound(const std::filesystem::path& file, Diagnostics& diagnostics);

}  // namespace nightjar
