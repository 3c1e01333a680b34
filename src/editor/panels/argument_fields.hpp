#pragma once

#include "editor/document/script.hpp"
#include "editor/workspace.hpp"

namespace nightjar::editor {

/// Drafts a change to the text of the selected trigger.
void edit_trigger(Document& document, std::string label,
                  const std::function<void(json::EditableJson&)>& edit);

/// Gives a new call a first value for each argument that it must have, as far as the level has any.
void add_needed_arguments(json::EditableJson& trigger, const JsonPath& path, bool is_action,
                          const Workspace& workspace);

/// A row for each parameter of one of the selected trigger's calls.
void show_arguments(Workspace& workspace, const ScriptCall& call);

}  // namespace nightjar::editor
