#pragma once

#include <filesystem>

#include <SDL_mixer.h>

#include "files/diagnostics.hpp"
#include "formats/packs/pack_files.hpp"
#include "platform/sdl.hpp"

namespace nightjar::audio {

/// Loads a WAV file in the open mixer's format, for the caller to free. Returns null, and reports
/// an error, if the file holds no sound.
Mix_Chunk* load_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics);

/// Checks a WAV file without a sound device: an error if it has no sound, a warning if cut short.
void check_sound(const std::filesystem::path& file, files::Diagnostics& diagnostics);

/// Checks each of a pack's sounds, and gives those that can be played, as long as they are within
/// the limit on their length together.
std::vector<formats::PackFile> playable_sounds(const level::Pack* pack,
                                               files::Diagnostics& diagnostics);

/// Loads one of those, as the other `load_sound` does.
Mix_Chunk* load_sound(const formats::PackFile& file, files::Diagnostics& diagnostics);

}  // namespace nightjar::audio
