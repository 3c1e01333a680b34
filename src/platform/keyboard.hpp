#pragma once

// What the user's keyboard layout and input method make of the keys.

#include <optional>
#include <string>

#include <SDL.h>

namespace nightjar::platform {

/// What is printed on a key that types a character, with or without Shift, in UTF-8. A dead key
/// gives its accent. Empty for any other key.
std::string character_on_key(SDL_Scancode key, bool is_shifted = false);

/// The text that an input method is composing after this event, if the event changes that.
std::optional<std::string> composition_after(const SDL_Event& event);

}  // namespace nightjar::platform
