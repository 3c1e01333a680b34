#include "editor/gui/gui_input.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>

#include "core/index.hpp"

namespace nightjar {
namespace {

int gui_key_at(SDL_Scancode place) {
    const SDL_Keycode key = SDL_GetKeyFromScancode(place);
    const bool is_ascii_or_named = gui_key(key) == key || (key & SDLK_SCANCODE_MASK) != 0;
    if (is_ascii_or_named) {
        return gui_key(key);
    }
    // A layout for another alphabet keeps its shortcuts where an American keyboard has them.
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z ? 'a' + place - SDL_SCANCODE_A : 0;
}

void feed_key(const SDL_KeyboardEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (const int key = gui_key_at(event.keysym.scancode); key < count_of(io.KeysDown)) {
        io.KeysDown[key] = event.type == SDL_KEYDOWN;
    }
    const auto is_down = [&](SDL_Keycode key) { return io.KeysDown[gui_key(key)]; };
    io.KeyCtrl = is_down(SDLK_LCTRL) || is_down(SDLK_RCTRL);
    io.KeyShift = is_down(SDLK_LSHIFT) || is_down(SDLK_RSHIFT);
    io.KeyAlt = is_down(SDLK_LALT) || is_down(SDLK_RALT);
}

/// Returns whether that is a change.
bool feed_mouse_place(Vec2 pixel) {
    ImVec2& place = ImGui::GetIO().MousePos;
    const bool has_moved = place.x != pixel.x || place.y != pixel.y;
    place = {pixel.x, pixel.y};
    return has_moved;
}

/// Returns false if the event has to wait for the next frame.
bool feed_button(const SDL_MouseButtonEvent& event, const Window& window, bool has_moved) {
    // A widget takes a click only once it has seen the mouse over it.
    if (feed_mouse_place(window.to_pixels(event.x, event.y)) || has_moved) {
        return false;
    }
    constexpr std::array<Uint8, 3> buttons{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    if (const int button = find_index(buttons, [&](Uint8 one) { return one == event.button; });
        button != none) {
        ImGui::GetIO().MouseDown[button] = event.type == SDL_MOUSEBUTTONDOWN;
    }
    return true;
}

}  // namespace

std::string clipboard_text() {
    const Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void GuiInput::name_keys() {
    // In the order of `ImGuiKey`.
    constexpr std::array<SDL_Keycode, ImGuiKey_COUNT> keys{
        SDLK_TAB,      SDLK_LEFT,   SDLK_RIGHT,  SDLK_UP,       SDLK_DOWN,   SDLK_PAGEUP,
        SDLK_PAGEDOWN, SDLK_HOME,   SDLK_END,    SDLK_INSERT,   SDLK_DELETE, SDLK_BACKSPACE,
        SDLK_SPACE,    SDLK_RETURN, SDLK_ESCAPE, SDLK_KP_ENTER, SDLK_a,      SDLK_c,
        SDLK_v,        SDLK_x,      SDLK_y,      SDLK_z};
    std::ranges::transform(keys, ImGui::GetIO().KeyMap, gui_key);
}

void GuiInput::take(const SDL_Event& event) {
    const bool is_key =
        (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0;
    const bool is_mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    if (is_key || is_mouse || event.type == SDL_TEXTINPUT) {
        events_.push_back(event);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        release_all();
    }
}

void GuiInput::release_all() {
    events_.clear();
    ImGuiIO& io = ImGui::GetIO();
    io.ClearInputKeys();
    std::ranges::fill(io.MouseDown, false);
}

void GuiInput::feed(GuiFont& font) {
    ImGuiIO& io = ImGui::GetIO();
    bool has_moved = false;
    for (bool is_frame_full = false; !events_.empty() && !is_frame_full; events_.pop_front()) {
        const SDL_Event& event = events_.front();
        is_frame_full = event.type != SDL_MOUSEMOTION && event.type != SDL_MOUSEWHEEL;
        if (event.type == SDL_MOUSEMOTION) {
            has_moved |= feed_mouse_place(window_.to_pixels(event.motion.x, event.motion.y));
        } else if (event.type == SDL_MOUSEWHEEL) {
            io.MouseWheel += static_cast<float>(event.wheel.y);
        } else if (event.type == SDL_TEXTINPUT) {
            io.AddInputCharactersUTF8(font.to_shown(event.text.text).c_str());
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            feed_key(event.key);
        } else if (!feed_button(event.button, window_, has_moved)) {
            return;
        }
    }
}

}  // namespace nightjar
