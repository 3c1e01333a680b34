#include "editor/gui/imgui_versions.hpp"

#include <algorithm>
#include <array>

#include <imgui_internal.h>

namespace nightjar::editor::gui {
namespace {

#if IMGUI_VERSION_NUM >= 18700
constexpr ImGuiKey keypad_enter = ImGuiKey_KeypadEnter;
#else
constexpr ImGuiKey keypad_enter = ImGuiKey_KeyPadEnter;
#endif

struct KeyPair {
    SDL_Keycode sdl;
    ImGuiKey imgui;
};

constexpr auto field_keys = std::to_array<KeyPair>({
    {SDLK_TAB, ImGuiKey_Tab},
    {SDLK_LEFT, ImGuiKey_LeftArrow},
    {SDLK_RIGHT, ImGuiKey_RightArrow},
    {SDLK_UP, ImGuiKey_UpArrow},
    {SDLK_DOWN, ImGuiKey_DownArrow},
    {SDLK_PAGEUP, ImGuiKey_PageUp},
    {SDLK_PAGEDOWN, ImGuiKey_PageDown},
    {SDLK_HOME, ImGuiKey_Home},
    {SDLK_END, ImGuiKey_End},
    {SDLK_INSERT, ImGuiKey_Insert},
    {SDLK_DELETE, ImGuiKey_Delete},
    {SDLK_BACKSPACE, ImGuiKey_Backspace},
    {SDLK_SPACE, ImGuiKey_Space},
    {SDLK_RETURN, ImGuiKey_Enter},
    {SDLK_KP_ENTER, keypad_enter},
    {SDLK_ESCAPE, ImGuiKey_Escape},
    {SDLK_a, ImGuiKey_A},
    {SDLK_c, ImGuiKey_C},
    {SDLK_v, ImGuiKey_V},
    {SDLK_x, ImGuiKey_X},
    {SDLK_y, ImGuiKey_Y},
    {SDLK_z, ImGuiKey_Z},
});

}  // namespace

void set_key(SDL_Keycode key, bool is_down) {
    const auto* pair = std::ranges::find(field_keys, key, &KeyPair::sdl);
    if (pair == field_keys.end()) {
        return;
    }
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(pair->imgui, is_down);
#else
    const auto slot = static_cast<int>(pair - field_keys.begin());
    io.KeyMap[pair->imgui] = slot;
    io.KeysDown[slot] = is_down;
#endif
}

void set_modifiers(bool ctrl, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18900
    io.AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
#else
    io.KeyCtrl = ctrl;
    io.KeyShift = shift;
    io.KeyAlt = alt;
#endif
}

bool is_field_key_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18900
    return ImGui::IsKeyPressed(key);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
#endif
}

std::vector<ImGuiCol> colors_of_a_field() {
    std::vector<ImGuiCol> colors{ImGuiCol_Text, ImGuiCol_TextSelectedBg, ImGuiCol_FrameBg,
                                 ImGuiCol_ScrollbarBg, ImGuiCol_ScrollbarGrab};
#if IMGUI_VERSION_NUM >= 19200
    colors.push_back(ImGuiCol_InputTextCursor);
#endif
    return colors;
}

std::optional<ImVec2> caret_position() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
#if IMGUI_VERSION_NUM >= 18700
    const ImGuiPlatformImeData& caret = context.PlatformImeData;
    return caret.WantVisible ? std::optional(caret.InputPos) : std::nullopt;
#else
    return context.WantTextInputNextFrame == 1 ? std::optional(context.PlatformImePos)
                                               : std::nullopt;
#endif
}

}  // namespace nightjar::editor::gui
