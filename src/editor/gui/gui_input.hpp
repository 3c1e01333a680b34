#pragma once

#include <deque>

#include "editor/gui/gui_font.hpp"
#include "platform/window.hpp"

namespace nightjar::editor {

/// Queues SDL events for ImGui, at most one press or release a frame. ImGui polls keys and buttons
/// once a frame, and would otherwise miss a click that ends within one.
class GuiInput {
public:
    explicit GuiInput(const platform::Window& window) : window_(window) {}

    void take(const SDL_Event& event);
    /// Passes the next events to ImGui. Call once a frame, with the time since the last.
    void feed(GuiFont& font, float seconds);
    [[nodiscard]] bool is_waiting() const { return !events_.empty(); }

    /// Whether the key went down in this frame or, with `repeats`, is held and due to repeat.
    [[nodiscard]] bool was_pressed(SDL_Keycode key, bool repeats) const;
    /// Like `was_pressed` with repeats, for whichever key types this character.
    [[nodiscard]] bool was_typed(std::string_view character) const;

    /// The text that an input method is composing. Empty if there is none.
    [[nodiscard]] const std::string& composition() const { return composition_; }

    /// Releases every key and button. Call when release events may be missed, as on losing focus.
    void release_all();

private:
    struct HeldKey {
        SDL_Scancode place;
        SDL_Keycode key;
        std::string character;
        float seconds = 0;

        [[nodiscard]] bool is_due(bool repeats) const;
    };

    [[nodiscard]] bool is_held(SDL_Keycode key) const;
    void feed_key(const SDL_KeyboardEvent& event);

    const platform::Window& window_;
    std::deque<SDL_Event> events_;
    std::vector<HeldKey> held_;
    std::string composition_;
};

std::string clipboard_text();

}  // namespace nightjar::editor
