#pragma once

// Wrappers for ImGui's widgets, which accept any text and register a name for tests to find.

#include <string>

#include <SDL.h>
#include <imgui.h>

#include "core/geometry.hpp"
#include "render/palette.hpp"

namespace nightjar::editor::gui {

inline ImVec4 to_imgui(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

/// Converts UI units to pixels.
float scaled(float units);

/// Whether the key went down in this frame or, with `repeats`, is held and due to repeat.
bool was_pressed(SDL_Keycode key, bool repeats = false);
bool was_enter_pressed();

/// A fixed window. Call `ImGui::End` afterwards.
void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags = 0);

/// A modal window that is open while `is_wanted`. If this returns true, call `ImGui::EndPopup`.
bool begin_dialog(const char* title, bool is_wanted, float width);

/// Text that wraps at the edge of the window.
void text(std::string_view words, Color color = render::palette::text);

/// A tooltip for the last widget.
void tip(std::string_view words);

/// A width of 0 fits the label.
bool button(std::string_view label, bool is_lit = false, float width = 0);
bool choice(std::string_view label, bool is_chosen, ImGuiSelectableFlags flags = 0);
bool menu_item(std::string_view label, const std::string& shortcut, bool is_ticked,
               bool is_enabled);

// If these return true, call ImGui's function to end them.
bool begin_menu(const char* label);
bool begin_tab(const char* label);
bool begin_tree(std::string_view label);
/// `name` identifies the widget and is not shown. The same goes for the text fields below.
bool begin_combo(std::string_view name, std::string_view current, ImGuiComboFlags flags = 0);

bool header(std::string_view label, ImGuiTreeNodeFlags flags = 0);

// One-line and multi-line text fields. Both return whether the value has changed.
bool line_field(std::string_view name, std::string& value, std::string_view placeholder = {});
bool page_field(std::string_view name, std::string& value, float height);

/// Registers a name for the last widget, for tests to find.
void name_last(std::string_view name);

}  // namespace nightjar::editor::gui
