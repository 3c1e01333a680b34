#pragma once

#include "editor/editor_commands.hpp"

namespace nightjar::editor {

/// The property panel: the keys of whatever is selected, or else of the level, with its own units
/// and brains.
class Inspector {
public:
    void show(const CommandContext& context, Rect pixels);

private:
    void show_definitions(Workspace& workspace, std::string_view key);
    void show_adder(Document& document, std::string_view key);
    void show_brain_dialog(Document& document);

    std::string new_name_;
    std::string picture_path_;
    /// The brain whose text is open, what has been typed, and why that cannot be used.
    std::string brain_name_;
    std::string brain_text_;
    std::string brain_error_;
};

}  // namespace nightjar::editor
