#pragma once

// The panels round the map, and the dialogs. Each is laid out afresh in every frame.

#include "editor/editor_commands.hpp"

namespace nightjar::editor {

/// The menus, and the row of buttons under them.
void show_top_bar(const CommandContext& context, Rect pixels);

/// A row for each layer, to hide or lock it.
void show_layers_tab(Workspace& workspace);

/// The file, place and opacity of the picture to trace. `typed` is the path that is being typed.
void show_tracing_panel(const CommandContext& context, std::string& typed);

/// The level's errors and warnings, and the prover's report.
void show_findings(const CommandContext& context, Rect pixels);

/// The time scrubber, and a line of advice.
void show_bottom_bar(const CommandContext& context, Rect pixels);

/// Shows whichever question about saving or opening a file is waiting for an answer.
void show_file_dialog(FileController& files, Document& document);

/// Lists the `known` levels, and has a field for the path of any other.
void show_open_dialog(const CommandContext& context, std::span<const LevelToOpen> known,
                      std::string& typed);

void show_help_dialog(bool& is_open);

/// Shows the keys of one object in the first of the selected pieces, or in the level if there are
/// none, and applies any change to them all. `path` leads to that object.
void show_properties(Workspace& workspace, const json::Words& path, const formats::KeyRows& rows);

/// The place, wait and heading of the waypoint that is picked, if one is.
void show_waypoint(Workspace& workspace);

/// A button for each waypoint of one of the selected piece's routes, and one to draw it afresh.
void show_route_field(Workspace& workspace, std::string_view key, const JsonPath& holder = {});

/// The condition, and the actions, of the selected trigger.
void show_condition(Workspace& workspace, const formats::KeyRow& row);
void show_actions(Workspace& workspace, const formats::KeyRow& row);

/// A button that runs the editor command with this label.
void command_button(const CommandContext& context, std::string_view label,
                    std::string_view meaning);

}  // namespace nightjar::editor
