#pragma once

#include "platform/renderer.hpp"

namespace nightjar::platform {

/// Draws with the game's own rasteriser, on a window that must outlive the renderer.
std::unique_ptr<Renderer> make_cpu_renderer(SDL_Window* window);

/// The same, on a screen that is only in memory.
std::unique_ptr<Renderer> make_cpu_renderer(int width, int height);

}  // namespace nightjar::platform
