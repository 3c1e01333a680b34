#pragma once

// All that the editor's menus, buttons and shortcuts can do, in one table.

#include <span>

#include "editor/filing.hpp"
#include "editor/workbench.hpp"

namespace nightjar {

/// What a command can ask of the editor as a whole.
struct EditorRequests {
    bool browses = false;
    bool shows_help = false;
    bool plays = false;
    /// The squad starts at the cursor.
    bool plays_from_cursor = false;
};

/// What a command works on.
struct Desk {
    Workbench& bench;
    Filing& filing;
    EditorRequests& requests;
};

struct Shortcut {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool with_ctrl = false;
    bool with_shift = false;
};

struct EditorCommand {
    /// Empty for one that has only a key.
    std::string_view menu;
    std::string_view label;
    Shortcut shortcut;
    std::function<void(const Desk&)> run;
    /// Either may be empty.
    std::function<bool(const Desk&)> is_enabled = {};
    std::function<bool(const Desk&)> is_on = {};
};

std::span<const EditorCommand> editor_commands();
const EditorCommand& command_labelled(std::string_view label);

/// Such as `Ctrl+Z`.
std::string text_of(Shortcut shortcut);

/// It first finishes whatever the tool is drawing.
void carry_out(const EditorCommand& command, const Desk& desk);

}  // namespace nightjar
