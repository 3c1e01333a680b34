#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/place_tool.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::editor {
namespace {

float width_of_one_in(int columns) {
    const float gaps = static_cast<float>(columns - 1) * ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(columns));
}

/// The row of shapes is shown even when disabled, so that the buttons below it never jump.
void show_shape_choice(Workspace& workspace) {
    const auto* placing = workspace.tool_as<PlaceTool>();
    Prefab prefab = placing != nullptr ? placing->prefab() : Prefab{};
    const bool has_a_choice = prefab.has_any_shape();
    ImGui::BeginDisabled(!has_a_choice);
    for (const GeometryKind kind : shape_kinds) {
        if (gui::button(as_label(key_of(kind)), has_a_choice && prefab.geometry->kind == kind)) {
            prefab.geometry = default_geometry(kind, *prefab.geometry);
            workspace.set_tool(std::make_unique<PlaceTool>(prefab));
        }
        ImGui::SameLine(0, gui::scaled(3));
    }
    ImGui::EndDisabled();
    ImGui::NewLine();
}

void show_prefabs(Workspace& workspace, const std::vector<Prefab>& prefabs) {
    const float width = width_of_one_in(2);
    for (int index = 0; index < count_of(prefabs); ++index) {
        const Prefab& prefab = prefabs[index];
        const auto* placing = workspace.tool_as<PlaceTool>();
        const bool is_active = placing != nullptr && placing->prefab().json == prefab.json &&
                               placing->prefab().list == prefab.list;
        if (index % 2 == 1) {
            ImGui::SameLine();
        }
        if (gui::button(prefab.label, is_active, width)) {
            is_active ? workspace.reset_tool()
                      : workspace.set_tool(std::make_unique<PlaceTool>(prefab));
        }
    }
}

void show_place_tab(Workspace& workspace) {
    constexpr int groups_open_at_first = 4;
    show_shape_choice(workspace);
    ImGui::BeginChild("stamps");
    const auto level = workspace.document.level();
    const std::vector<PrefabGroup> groups = prefabs_for(level->library(), level->format());
    for (int index = 0; index < count_of(groups); ++index) {
        ImGui::PushID(index);
        if (gui::header(groups[index].label,
                        index < groups_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
            show_prefabs(workspace, groups[index].prefabs);
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void show_piece(Workspace& workspace, const PieceInfo& info) {
    Selection& selection = workspace.document.selection;
    ImGui::PushID(info.piece.index);
    if (gui::choice(info.title, selection.contains(info.piece))) {
        if (!ImGui::GetIO().KeyShift) {
            workspace.go_to(info.piece);
        } else if (selection.erase(info.piece) == 0) {
            selection.insert(info.piece);
        }
    }
    ImGui::PopID();
}

void show_list_tab(Workspace& workspace) {
    const auto level = workspace.document.level();
    ImGui::BeginChild("pieces");
    if (gui::choice("The level itself", workspace.document.selection.empty())) {
        workspace.go_to({});
    }
    for (const formats::KeyRow& row : formats::level_keys()) {
        const int count = level->count_in(row.name);
        if (count == 0 || !gui::header(as_label(row.name))) {
            continue;
        }
        ImGui::PushID(&row);
        ImGuiListClipper visible;
        for (visible.Begin(count); visible.Step();) {
            for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
                show_piece(workspace, level->at({row.name, index}));
            }
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace

void show_palette(Workspace& workspace, Rect pixels) {
    gui::begin_panel("palette", pixels);
    if (ImGui::BeginTabBar("tabs")) {
        if (gui::begin_tab("Place")) {
            show_place_tab(workspace);
            ImGui::EndTabItem();
        }
        if (gui::begin_tab("List")) {
            show_list_tab(workspace);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace nightjar::editor
