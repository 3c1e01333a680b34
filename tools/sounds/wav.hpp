#pragma once

#include <filesystem>

#include "mastering.hpp"

namespace nightjar::sounds {

/// Writes a 16-bit mono WAV file. Throws std::runtime_error if it cannot.
void write_wav(const std::filesystem::path& path, const Sound& sound);

}  // namespace nightjar::sounds
