#include "editor/gui/gui_input.hpp"

#include <algorithm>
#include <array>

#include <imgui.h>
#include <imgui_internal.h>

#include "core/index.hpp"
#include "editor/gui/imgui_versions.hpp"
#include "platform/keyboard.hpp"

namespace nightjar::editor {
namespace {

/// The key that shortcuts match. Letters follow the keyboard layout, as in other programs.
SDL_Keycode shortcut_key_at(SDL_Scancode place) {
    constexpr int ascii_codes = 128;
    const SDL_Keycode key = SDL_GetKeyFromScancode(place);
    if (key < ascii_codes || (key & SDLK_SCANCODE_MASK) != 0) {
        return key;
    }
    // A non-Latin layout keeps its shortcuts where a US keyboard has them.
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z ? 'a' + place - SDL_SCANCODE_A : 0;
}

/// Sets ImGui's mouse position, and returns whether it changed.
bool feed_mouse_position(Vec2 pixel) {
    ImVec2& place = ImGui::GetIO().MousePos;
    const bool has_moved = place.x != pixel.x || place.y != pixel.y;
    place = {pixel.x, pixel.y};
    return has_moved;
}

/// Returns false if the event has to wait for the next frame.
bool feed_button(const SDL_MouseButtonEvent& event, const platform::Window& window,
                 bool has_moved) {
    // A widget takes a click only once it has seen the mouse over it.
    if (feed_mouse_position(window.to_pixels(event.x, event.y)) || has_moved) {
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
    const platform::Owned<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void GuiInput::take(const SDL_Event& event) {
    const bool is_key =
        (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0;
    const bool is_mouse = event.type >= SDL_MOUSEMOTION && event.type <= SDL_MOUSEWHEEL;
    composition_ = platform::composition_after(event).value_or(composition_);
    if (is_key || is_mouse || event.type == SDL_TEXTINPUT) {
        events_.push_back(event);
    } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        release_all();
    }
}

void GuiInput::release_all() {
    events_.clear();
    held_.clear();
    composition_.clear();
    ImGuiIO& io = ImGui::GetIO();
    io.ClearInputKeys();
    std::ranges::fill(io.MouseDown, false);
}

bool GuiInput::is_held(SDL_Keycode key) const {
    return std::ranges::count(held_, key, &HeldKey::key) > 0;
}

bool GuiInput::HeldKey::is_due(bool repeats) const {
    const ImGuiIO& io = ImGui::GetIO();
    return seconds == 0 ||
           (repeats && ImGui::CalcTypematicRepeatAmount(seconds - io.DeltaTime, seconds,
                                                        io.KeyRepeatDelay, io.KeyRepeatRate) > 0);
}

bool GuiInput::was_pressed(SDL_Keycode key, bool repeats) const {
    return key != SDLK_UNKNOWN && std::ranges::any_of(held_, [&](const HeldKey& held) {
               return held.key == key && held.is_due(repeats);
           });
}

bool GuiInput::was_typed(std::string_view character) const {
    return std::ranges::any_of(held_, [&](const HeldKey& held) {
        return held.character == character && held.is_due(true);
    });
}

void GuiInput::feed_key(const SDL_KeyboardEvent& event) {
    const auto is_shifted = [this] { return is_held(SDLK_LSHIFT) || is_held(SDLK_RSHIFT); };
    const SDL_Scancode place = event.keysym.scancode;
    const SDL_Keycode key = shortcut_key_at(place);
    std::erase_if(held_, [&](const HeldKey& held) { return held.place == place; });
    if (event.type == SDL_KEYDOWN) {
        held_.push_back({place, key, platform::character_on_key(place, is_shifted())});
    }
    gui::set_modifiers(is_held(SDLK_LCTRL) || is_held(SDLK_RCTRL), is_shifted(),
                       is_held(SDLK_LALT) || is_held(SDLK_RALT));
    gui::set_key(key, event.type == SDL_KEYDOWN);
}

void GuiInput::feed(GuiFont& font, float seconds) {
    for (HeldKey& held : held_) {
        held.seconds += seconds;
    }
    ImGuiIO& io = ImGui::GetIO();
    bool has_moved = false;
    for (bool is_frame_full = false; !events_.empty() && !is_frame_full; events_.pop_front()) {
        const SDL_Event& event = events_.front();
        is_frame_full = event.type != SDL_MOUSEMOTION && event.type != SDL_MOUSEWHEEL;
        if (event.type == SDL_MOUSEMOTION) {
            has_moved |= feed_mouse_position(window_.to_pixels(event.motion.x, event.motion.y));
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

}  // namespace nightjar::editor
