#pragma once

#include <cstdint>
#include <optional>

#include <SDL.h>

namespace nightjar::platform {

/// The X11 keysym that the present layout has on a key of the typing block. Gives nothing for any
/// other key, or unless a window under X11 has the keyboard.
std::optional<std::uint32_t> x11_symbol_on_key(SDL_Scancode key, bool is_shifted);

}  // namespace nightjar::platform
