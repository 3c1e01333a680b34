#pragma once

#include "editor/editor_commands.hpp"
#include "editor/prefabs/prefab_files.hpp"

namespace nightjar::editor {

/// The prefabs to stamp, and the dialogs that save and delete the author's own.
class PrefabPanel {
public:
    void show_tab(const CommandContext& context);
    /// Shows the prefabs whose names match, and returns whether there are any.
    bool show_matches(const CommandContext& context, std::string_view search);
    void show_dialogs(const CommandContext& context);

private:
    /// Reads the files again unless they were in view in the last frame, as they may have changed.
    void refresh(const CommandContext& context);
    /// Returns whether any passed the test.
    bool show_tiles(const CommandContext& context, std::string_view heading,
                    const std::function<bool(const PrefabFile&)>& is_wanted);
    void show_menu(const CommandContext& context, const PrefabFile& prefab);
    void show_save_dialog(const CommandContext& context);
    void show_delete_dialog(const CommandContext& context);

    std::vector<PrefabFile> prefabs_;
    std::optional<int> last_frame_;
    /// The name that is being typed, and why it could not be saved.
    std::string name_;
    std::string problem_;
    std::optional<PrefabFile> to_delete_;
};

}  // namespace nightjar::editor
