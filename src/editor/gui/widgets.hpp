#pragma once

// ImGui's widgets, taking any text safely and named so that tests can find them.

#include <string>

#include <SDL.h>

#include "core/geometry.hpp"
#include "editor/gui/theme.hpp"

namespace nightjar::gui {

/// From units of the interface to pixels.
float scaled(float units);

/// Whether the key went down in this frame or, with `repeats`, is held and due to repeat.
bool was_pressed(SDL_Keycode key, bool repeats = false);

/// A fixed window. Call `ImGui::End` afterwards.
void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags = 0);

/// A modal window, which is open for as long as it is wanted. If true, call `ImGui::EndPopup`.
bool begin_dialog(const char* title, bool is_wanted, float width);

/// Wraps at the edge of the window.
void text(std::string_view words, Color color = palette::text);

/// Shows while the mouse is on the last widget.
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
/// Here and below, the name is not shown.
bool begin_combo(std::string_view name, std::string_view current, ImGuiComboFlags flags = 0);

bool header(std::string_view label, ImGuiTreeNodeFlags flags = 0);

// These return whether the value has changed.
bool line_field(std::string_view name, std::string& value, std::string_view placeholder = {});
bool page_field(std::string_view name, std::string& value, float height);

/// The hidden label of a widget that is made directly.
std::string unseen_label(std::string_view name);
void name_last(std::string_view name);

}  // namespace nightjar::gui
