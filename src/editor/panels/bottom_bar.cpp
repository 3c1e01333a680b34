#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/preview/heat_map.hpp"

namespace nightjar::editor {
namespace {

void show_heat_legend(const LevelAnalysis& analysis) {
    gui::text(analysis.is_heat_fresh() ? "Watched:" : "Measuring…", render::palette::quiet_text);
    for (const int percent : {1, 25, 50, 75, 100}) {
        ImGui::SameLine();
        const Color color = heat_color(static_cast<float>(percent) / 100);
        gui::text(fmt::format("{}%", percent), mix(color, {}, 0.25F));
    }
    ImGui::SameLine();
}

void show_scrubber(const CommandContext& context) {
    Workspace& workspace = context.workspace;
    Preview& preview = *workspace.preview;
    if (gui::button(preview.is_running ? "Stop" : "Run", preview.is_running, gui::scaled(56))) {
        preview.is_running = !preview.is_running;
    }
    gui::tip("Run the patrols, as if the squad were not there (Space)");
    ImGui::SameLine();
    if (preview.is_playing_orders()) {
        if (gui::button("Stop showing the proof")) {
            preview.play_orders(std::nullopt);
        }
        ImGui::SameLine();
    }
    if (workspace.shows_heat) {
        show_heat_legend(workspace.analysis);
    }
    constexpr float cursor_label_width = 110;
    ImGui::SetNextItemWidth(-gui::scaled(cursor_label_width));
    auto time = static_cast<float>(preview.time);
    if (ImGui::SliderFloat("##time", &time, 0, static_cast<float>(preview.length()), "%.1f s",
                           ImGuiSliderFlags_AlwaysClamp)) {
        preview.time = time;
    }
    gui::name_last("time");
    ImGui::SameLine();
    gui::text(fmt::format("{:.1f}, {:.1f}", workspace.cursor.x, workspace.cursor.y),
              render::palette::quiet_text);
}

}  // namespace

void show_bottom_bar(const CommandContext& context, Rect pixels) {
    gui::begin_panel("bottom", pixels,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    show_scrubber(context);
    const Document& document = context.workspace.document;
    if (!document.status.empty()) {
        gui::text(document.status, render::palette::accent);
    } else if (context.workspace.preview->is_out_of_date() && !document.has_draft()) {
        gui::text("The level has an error, so the map shows it as it last was. See Findings.",
                  render::palette::danger);
    } else {
        gui::text(context.workspace.tool->instructions(document), render::palette::body_text);
    }
    ImGui::End();
}

}  // namespace nightjar::editor
