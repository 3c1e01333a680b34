#pragma once

// The table of commands behind the editor's menus, buttons and shortcuts.

#include <span>

#include "editor/file_controller.hpp"
#include "editor/workspace.hpp"

namespace nightjar::editor {

/// Flags that commands set for `Editor` and its dialogs to act on.
struct CommandFlags {
    bool browses = false;
    bool shows_help = false;
    bool searches = false;
    bool names_a_prefab = false;
    bool plays = false;
    /// Like `plays`, but the squad starts at the cursor.
    bool plays_from_cursor = false;
};

/// What a command works on.
struct CommandContext {
    Workspace& workspace;
    FileController& files;
    CommandFlags& requests;
};

struct Shortcut {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool with_ctrl = false;
    bool with_shift = false;
};

struct EditorCommand {
    /// Empty for a command that has only a shortcut.
    std::string_view menu;
    std::string_view label;
    Shortcut shortcut;
    std::function<void(const CommandContext&)> run;
    /// Optional. Without them, the command is always enabled and never ticked.
    std::function<bool(const CommandContext&)> is_enabled = {};
    std::function<bool(const CommandContext&)> is_on = {};
};

std::span<const EditorCommand> editor_commands();
const EditorCommand& command_labelled(std::string_view label);

/// A shortcut as menus show it, such as `Ctrl+Z`.
std::string text_of(Shortcut shortcut);

/// Runs a command if it is enabled. All but View commands first finish the tool's drawing.
void run_command(const EditorCommand& command, const CommandContext& context);

}  // namespace nightjar::editor
