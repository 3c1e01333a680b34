#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/enum.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"

namespace nightjar::editor {
namespace {

void set_member(std::set<Layer>& layers, Layer layer, bool is_member) {
    if (is_member) {
        layers.insert(layer);
    } else {
        layers.erase(layer);
    }
}

void show_layer_row(const LevelSnapshot& level, Layer layer, Layers& layers) {
    const std::string label = as_label(name_of(layer));
    int count = 0;
    for (const std::string_view list : lists_in(layer)) {
        count += level.count_in(list);
    }
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    gui::text(count == 0 ? label : fmt::format("{} ({})", label, count),
              count == 0 ? render::palette::quiet_text : render::palette::text);
    gui::tip(fmt::format("Holds {}", fmt::join(lists_in(layer), " and ")));
    ImGui::TableNextColumn();
    if (bool is_shown = !layers.hidden.contains(layer); gui::checkbox("show " + label, is_shown)) {
        set_member(layers.hidden, layer, !is_shown);
    }
    gui::tip("A hidden layer is not drawn and cannot be picked. It is still there in play.");
    ImGui::TableNextColumn();
    if (bool is_locked = layers.locked.contains(layer); gui::checkbox("lock " + label, is_locked)) {
        set_member(layers.locked, layer, is_locked);
    }
    gui::tip("A locked layer is drawn, but cannot be picked, moved or deleted.");
}

void show_tracing_row(Tracing& tracing) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    gui::text("Traced picture");
    ImGui::TableNextColumn();
    gui::checkbox("show the picture", tracing.is_shown);
    ImGui::TableNextColumn();
}

}  // namespace

void show_layers_tab(Workspace& workspace) {
    Document& document = workspace.document;
    Layers layers = document.layers();
    ImGui::BeginChild("layers");
    if (ImGui::BeginTable("layers", 3)) {
        ImGui::TableSetupColumn("Layer", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed, gui::scaled(40));
        ImGui::TableSetupColumn("Lock", ImGuiTableColumnFlags_WidthFixed, gui::scaled(36));
        for (const char* heading : {"Layer", "Show", "Lock"}) {
            ImGui::TableNextColumn();
            gui::text(heading, render::palette::quiet_text);
        }
        if (workspace.tracing.has_picture()) {
            show_tracing_row(workspace.tracing.settings);
        }
        for (const Layer layer : enum_values<Layer>) {
            show_layer_row(*document.level(), layer, layers);
        }
        ImGui::EndTable();
    }
    ImGui::BeginDisabled(layers.hidden.empty() && layers.locked.empty());
    if (gui::button("Show and unlock all")) {
        layers = {};
    }
    ImGui::EndDisabled();
    ImGui::EndChild();
    document.set_layers(std::move(layers));
}

}  // namespace nightjar::editor
