#pragma once

#include "platform/renderer.hpp"

namespace nightjar::platform {

/// Whether SDL would draw with a real graphics card, or has been told which driver to use.
bool should_draw_with_gpu();

/// Draws through SDL's renderer, which waits for the screen's refresh. The window must outlive it.
std::unique_ptr<Renderer> make_gpu_renderer(SDL_Window* window);

}  // namespace nightjar::platform
