#pragma once

#include <deque>

#include "editor/gui/gui_font.hpp"
#include "platform/window.hpp"

namespace nightjar {

/// ImGui looks at the keys and buttons once a frame, and would miss a click that is over within
/// one. So events wait here, and each frame gets at most one press or release.
class GuiInput {
public:
    explicit GuiInput(const Window& window) : window_(window) {}

    static void name_keys();

    void take(const SDL_Event& event);
    void feed(GuiFont& font);
    [[nodiscard]] bool is_waiting() const { return !events_.empty(); }

    /// For when releases may go unseen.
    void release_all();

private:
    const Window& window_;
    std::deque<SDL_Event> events_;
};

/// ImGui's number for a key. Letters follow the layout, as shortcuts do in other programs.
constexpr int gui_key(SDL_Keycode key) {
    constexpr int ascii_codes = 128;
    return key < ascii_codes ? key : ascii_codes + (key & ~SDLK_SCANCODE_MASK);
}

std::string clipboard_text();

}  // namespace nightjar
