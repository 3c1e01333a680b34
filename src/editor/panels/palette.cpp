#include "editor/panels/palette.hpp"

#include <utility>

#include "core/text.hpp"
#include "editor/gui/tile_grid.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/place_tool.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::editor {
namespace {

/// The row of shapes is shown even when disabled, so that the buttons below it never jump.
void show_shape_choice(Workspace& workspace) {
    const auto* placing = workspace.tool_as<PlaceTool>();
    PaletteItem item = placing != nullptr ? placing->item() : PaletteItem{};
    const bool has_a_choice = item.has_any_shape();
    ImGui::BeginDisabled(!has_a_choice);
    for (const GeometryKind kind : shape_kinds) {
        if (gui::button(as_label(key_of(kind)), has_a_choice && item.geometry->kind == kind)) {
            item.geometry = default_geometry(kind, *item.geometry);
            workspace.set_tool(std::make_unique<PlaceTool>(item));
        }
        ImGui::SameLine(0, gui::scaled(3));
    }
    ImGui::EndDisabled();
    ImGui::NewLine();
}

void show_items(Workspace& workspace, const std::vector<PaletteItem>& items) {
    gui::TileGrid grid(3, PiecePictures::aspect);
    const auto level = workspace.document.level();
    for (const PaletteItem& item : items) {
        const auto* placing = workspace.tool_as<PlaceTool>();
        const bool is_active = placing != nullptr && placing->item().json == item.json &&
                               placing->item().list == item.list;
        if (grid.tile(item.label, is_active,
                      [&] { return workspace.pictures.of_item(item, *level); })) {
            is_active ? workspace.reset_tool()
                      : workspace.set_tool(std::make_unique<PlaceTool>(item));
        }
    }
}

void show_groups(Workspace& workspace, const std::vector<PaletteGroup>& groups, bool can_fold) {
    for (const PaletteGroup& group : groups) {
        ImGui::PushID(group.label.data(), group.label.data() + group.label.size());
        if (!can_fold) {
            gui::text(group.label, render::palette::quiet_text);
        }
        if (!can_fold || gui::header(group.label, ImGuiTreeNodeFlags_DefaultOpen)) {
            show_items(workspace, group.items);
        }
        ImGui::PopID();
    }
}

/// The item whose whole label was typed, or else the first.
PaletteItem best_match(const std::vector<PaletteGroup>& groups, std::string_view search) {
    for (const PaletteGroup& group : groups) {
        for (const PaletteItem& item : group.items) {
            if (same_word(item.label, trimmed(search))) {
                return item;
            }
        }
    }
    return groups[0].items[0];
}

void show_piece(Workspace& workspace, const PieceInfo& info) {
    Selection& selection = workspace.document.selection;
    ImGui::PushID(info.piece.index);
    ImGui::BeginDisabled(!workspace.document.layers().can_pick(info.piece));
    if (gui::choice(info.title, selection.contains(info.piece))) {
        if (!ImGui::GetIO().KeyShift) {
            workspace.go_to(info.piece);
        } else if (selection.erase(info.piece) == 0) {
            selection.insert(info.piece);
        }
    }
    ImGui::EndDisabled();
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

bool Palette::show_search_field(bool takes_focus) {
    if (takes_focus) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 1);
    gui::line_field("search", search_, "Search (Ctrl+F)");
    const bool is_entered = ImGui::IsItemDeactivated() && gui::was_enter_pressed();
    ImGui::SameLine(0, 1);
    ImGui::BeginDisabled(search_.empty());
    if (gui::button("×", false, -FLT_MIN)) {
        search_.clear();
    }
    gui::name_last("clear the search");
    ImGui::EndDisabled();
    return is_entered && !search_.empty();
}

void Palette::show_place_tab(const CommandContext& context) {
    Workspace& workspace = context.workspace;
    const bool takes_first = show_search_field(std::exchange(context.requests.searches, false));
    show_shape_choice(workspace);
    // The results of a search scroll apart from the whole palette, which so keeps its place.
    ImGui::BeginChild(search_.empty() ? "items" : "matches", {}, false,
                      ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const auto level = workspace.document.level();
    const std::vector<PaletteGroup> groups =
        matching_items(palette_for(level->library(), level->format()), search_);
    show_groups(workspace, groups, search_.empty());
    if (takes_first && !groups.empty()) {
        workspace.set_tool(std::make_unique<PlaceTool>(best_match(groups, search_)));
    }
    if (!search_.empty() && !prefabs_.show_matches(context, search_) && groups.empty()) {
        gui::text("Nothing has that name.", render::palette::quiet_text);
    }
    ImGui::EndChild();
}

void Palette::show(const CommandContext& context, Rect pixels) {
    gui::begin_panel("palette", pixels);
    if (ImGui::BeginTabBar("tabs")) {
        if (gui::begin_tab("Place", context.requests.searches)) {
            show_place_tab(context);
            ImGui::EndTabItem();
        }
        if (gui::begin_tab("Prefabs", context.requests.names_a_prefab)) {
            prefabs_.show_tab(context);
            ImGui::EndTabItem();
        }
        if (gui::begin_tab("Layers")) {
            show_layers_tab(context.workspace);
            ImGui::EndTabItem();
        }
        if (gui::begin_tab("List")) {
            show_list_tab(context.workspace);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
    prefabs_.show_dialogs(context);
}

}  // namespace nightjar::editor
