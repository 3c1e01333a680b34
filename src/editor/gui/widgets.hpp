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

/// In pixels, and not rounded, so that the widths of parts add up.
float width_of_text(std::string_view text);

/// Whether the key went down in this frame or, with `repeats`, is held and due to repeat.
bool was_pressed(SDL_Keycode key, bool repeats = false);
bool was_enter_pressed();

/// A fixed window. Call `ImGui::End` afterwards.
void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags = 0);

/// The usual width of a dialog, in UI units.
constexpr float dialog_width = 520;

/// A modal window that is open while `is_wanted`. If this returns true, call `ImGui::EndPopup`.
bool begin_dialog(const char* title, bool is_wanted, float width);

/// Text that wraps at the edge of the window.
void text(std::string_view words, Color color = render::palette::text);

/// A tooltip for the last widget.
void tip(std::string_view words);

/// A width of 0 fits the label.
bool button(std::string_view label, bool is_lit = false, float width = 0);
bool choice(std::string_view label, bool is_chosen, ImGuiSelectableFlags flags = 0);
/// `name` identifies the box and is not shown.
bool checkbox(std::string_view name, bool& is_set);
bool menu_item(std::string_view label, const std::string& shortcut, bool is_ticked,
               bool is_enabled);

// If these return true, call ImGui's function to end them.
bool begin_menu(const char* label);
/// `is_wanted` brings the tab to the front.
bool begin_tab(const char* label, bool is_wanted = false);
bool begin_tree(std::string_view label);
/// `name` identifies the widget and is not shown. The same goes for the text fields below.
bool begin_combo(std::string_view name, std::string_view current, ImGuiComboFlags flags = 0);

bool header(std::string_view label, ImGuiTreeNodeFlags flags = 0);

// One-line and multi-line text fields. Both return whether the value has changed.
bool line_field(std::string_view name, std::string& value, std::string_view placeholder = {});
bool page_field(std::string_view name, std::string& value, float height);

enum class LineBreaks { refused, allowed };

/// A text field that fills the width, wraps its lines and grows to fit them. Enter finishes it if
/// line breaks are refused.
bool wrapped_field(std::string_view name, std::string& value, LineBreaks line_breaks);

/// Stores what a field holds as the user's text, and returns whether that has changed.
bool store_typed_text(std::string& value, const std::string& typed);

// A dialog's row of buttons, in order. Enter presses the first, and Esc the last.
bool default_button(std::string_view label);
bool other_button(std::string_view label, bool is_lit = false);
bool cancel_button(std::string_view label);

/// Registers a name for the last widget, for tests to find.
void name_last(std::string_view name);

}  // namespace nightjar::editor::gui
