#pragma once

// The panels round the map. Each is laid out afresh in every frame, within the given pixels.

#include "editor/editor_commands.hpp"

namespace nightjar {

/// The menus, and the row of buttons under them.
void show_top_bar(const Desk& desk, Rect pixels);

/// The pieces that can be placed, and a list of those in the level.
void show_palette(Workbench& bench, Rect pixels);

/// The level's errors and warnings, and the prover's report.
void show_findings(const Desk& desk, Rect pixels);

/// The time scrubber, and a line of advice.
void show_bottom_bar(const Desk& desk, Rect pixels);

/// A button that runs the editor command with this label.
void command_button(const Desk& desk, std::string_view label, std::string_view meaning);

}  // namespace nightjar
