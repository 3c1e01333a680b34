#pragma once

// All that differs between the versions of Dear ImGui that distributions ship, from 1.86 to 1.92.

#include <optional>
#include <vector>

#include <SDL.h>
#include <imgui.h>

namespace nightjar::editor::gui {

/// Tells ImGui of a key, if it is one that text fields use.
void set_key(SDL_Keycode key, bool is_down);
void set_modifiers(bool ctrl, bool shift, bool alt);

/// Whether text fields see this key pressed or repeated in this frame.
bool is_field_key_pressed(ImGuiKey key);

/// Every colour that a multi-line text field is drawn in.
std::vector<ImGuiCol> colors_of_a_field();

/// The top of the text cursor, in pixels, if a field has one in this frame.
std::optional<ImVec2> caret_position();

/// The first argument of each function is a pointer whose type depends on the version.
template <class Get, class Set>
void set_clipboard_functions(Get get, Set set) {
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

}  // namespace nightjar::editor::gui
