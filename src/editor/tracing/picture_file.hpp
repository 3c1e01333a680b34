#pragma once

#include <filesystem>

#include "platform/sdl.hpp"

namespace nightjar::editor {

/// Reads a PNG, JPEG or SVG file, at a size that any graphics card can hold. Throws
/// `std::runtime_error`, naming the file and its fault.
platform::SurfacePtr load_picture(const std::filesystem::path& file);

}  // namespace nightjar::editor
