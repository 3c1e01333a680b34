#pragma once

#include "editor/panels/prefab_panel.hpp"

namespace nightjar::editor {

/// The left panel: what can be placed or stamped, the layers, and a list of the level's pieces.
class Palette {
public:
    void show(const CommandContext& context, Rect pixels);

private:
    void show_place_tab(const CommandContext& context);
    /// Returns whether Enter was pressed in it.
    bool show_search_field(bool takes_focus);

    std::string search_;
    PrefabPanel prefabs_;
};

}  // namespace nightjar::editor
