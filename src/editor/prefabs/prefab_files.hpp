#pragma once

#include "editor/file_controller.hpp"

namespace nightjar::editor {

struct PrefabFile {
    std::filesystem::path path;
    std::string name;
    /// Whether it is the author's, and not one of the game's.
    bool is_own = false;
    /// Empty if the file cannot be used. `problem` then says why, and where in the file.
    std::optional<json::EditableJson> json = {};
    std::string problem = {};
};

/// The author's prefabs and then the game's, each in order of name.
std::vector<PrefabFile> load_prefabs(const EditorFolders& folders,
                                     const formats::AssetDatabase& library);

/// The author's prefab of this name, or null.
const PrefabFile* own_prefab_named(std::span<const PrefabFile> prefabs, std::string_view name);

/// Saves the pieces as a prefab, in place of any of the author's with the same name. Throws
/// `std::runtime_error`, with words for the author, if they would not load or cannot be written.
void save_prefab(const EditorFolders& folders, const LevelSnapshot& level, const Selection& pieces,
                 const std::string& name);

}  // namespace nightjar::editor
