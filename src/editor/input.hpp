#pragma once

#include "editor/editor_commands.hpp"
#include "editor/workspace.hpp"

namespace nightjar::editor {

/// Passes the mouse to the camera and the tool, unless a panel has it. Call in each ImGui frame.
void handle_map_mouse(Workspace& workspace, const render::Camera& camera);

/// Handles this frame's keys. While a text field has focus, only function keys, saving and
/// searching work.
void handle_shortcuts(const CommandContext& context, bool is_typing);

}  // namespace nightjar::editor
