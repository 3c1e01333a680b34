#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/place_tool.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar {
namespace {

float width_of_one_in(int columns) {
    const float gaps = static_cast<float>(columns - 1) * ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(columns));
}

/// The row of shapes is shown even when disabled, so that the buttons below it never jump.
void show_shape_choice(Workbench& bench) {
    const auto* placing = bench.tool_as<PlaceTool>();
    Stamp stamp = placing != nullptr ? placing->stamp() : Stamp{};
    const bool has_a_choice = stamp.has_any_shape();
    ImGui::BeginDisabled(!has_a_choice);
    for (const FigureKind kind : shape_kinds) {
        if (gui::button(as_label(key_of(kind)), has_a_choice && stamp.figure->kind == kind)) {
            stamp.figure = usual_figure(kind, *stamp.figure);
            bench.take_up(std::make_unique<PlaceTool>(stamp));
        }
        ImGui::SameLine(0, gui::scaled(3));
    }
    ImGui::EndDisabled();
    ImGui::NewLine();
}

void show_stamps(Workbench& bench, const std::vector<Stamp>& stamps) {
    const float width = width_of_one_in(2);
    for (int index = 0; index < count_of(stamps); ++index) {
        const Stamp& stamp = stamps[index];
        const auto* placing = bench.tool_as<PlaceTool>();
        const bool is_active = placing != nullptr && placing->stamp().json == stamp.json &&
                               placing->stamp().list == stamp.list;
        if (index % 2 == 1) {
            ImGui::SameLine();
        }
        if (gui::button(stamp.label, is_active, width)) {
            is_active ? bench.put_tool_down() : bench.take_up(std::make_unique<PlaceTool>(stamp));
        }
    }
}

void show_place_tab(Workbench& bench) {
    constexpr int groups_open_at_first = 4;
    show_shape_choice(bench);
    ImGui::BeginChild("stamps");
    const std::vector<StampGroup> groups = stamps_for(bench.document.level()->library());
    for (int index = 0; index < count_of(groups); ++index) {
        ImGui::PushID(index);
        if (gui::header(groups[index].label,
                        index < groups_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0)) {
            show_stamps(bench, groups[index].stamps);
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void show_piece(Workbench& bench, const PieceFacts& facts) {
    Selection& selection = bench.document.selection;
    ImGui::PushID(facts.piece.index);
    if (gui::choice(facts.title, selection.contains(facts.piece))) {
        if (!ImGui::GetIO().KeyShift) {
            bench.go_to(facts.piece);
        } else if (selection.erase(facts.piece) == 0) {
            selection.insert(facts.piece);
        }
    }
    ImGui::PopID();
}

void show_list_tab(Workbench& bench) {
    const auto level = bench.document.level();
    ImGui::BeginChild("pieces");
    if (gui::choice("The level itself", bench.document.selection.empty())) {
        bench.go_to({});
    }
    for (const KeyRow& row : level_keys()) {
        const int count = level->count_in(row.name);
        if (count == 0 || !gui::header(as_label(row.name))) {
            continue;
        }
        ImGui::PushID(&row);
        ImGuiListClipper visible;
        for (visible.Begin(count); visible.Step();) {
            for (int index = visible.DisplayStart; index < visible.DisplayEnd; ++index) {
                show_piece(bench, level->at({row.name, index}));
            }
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace

void show_palette(Workbench& bench, Rect pixels) {
    gui::begin_panel("palette", pixels);
    if (ImGui::BeginTabBar("tabs")) {
        if (gui::begin_tab("Place")) {
            show_place_tab(bench);
            ImGui::EndTabItem();
        }
        if (gui::begin_tab("List")) {
            show_list_tab(bench);
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace nightjar
