#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/preview/heat_map.hpp"

namespace nightjar {
namespace {

void show_heat_legend(const Studies& studies) {
    gui::text(studies.is_heat_fresh() ? "Watched:" : "Measuring…", palette::quiet_text);
    for (const int percent : {1, 25, 50, 75, 100}) {
        ImGui::SameLine();
        const Color color = heat_color(static_cast<float>(percent) / 100);
        gui::text(fmt::format("{}%", percent), mix(color, {}, 0.25F));
    }
    ImGui::SameLine();
}

void show_scrubber(const Desk& desk) {
    Workbench& bench = desk.bench;
    Preview& preview = *bench.preview;
    if (gui::button(preview.is_running ? "Stop" : "Run", preview.is_running, gui::scaled(56))) {
        preview.is_running = !preview.is_running;
    }
    gui::tip("Run the patrols, as if the squad were not there (Space)");
    ImGui::SameLine();
    if (preview.is_acting()) {
        if (gui::button("Stop showing the proof")) {
            preview.act_out(std::nullopt);
        }
        ImGui::SameLine();
    }
    if (bench.shows_heat) {
        show_heat_legend(bench.studies);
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
    gui::text(fmt::format("{:.1f}, {:.1f}", bench.cursor.x, bench.cursor.y), palette::quiet_text);
}

}  // namespace

void show_bottom_bar(const Desk& desk, Rect pixels) {
    gui::begin_panel("bottom", pixels,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    show_scrubber(desk);
    const Document& document = desk.bench.document;
    if (!document.remark.empty()) {
        gui::text(document.remark, palette::accent);
    } else if (desk.bench.preview->is_out_of_date() && !document.has_draft()) {
        gui::text("The level has an error, so the map shows it as it last was. See Findings.",
                  palette::danger);
    } else {
        gui::text(desk.bench.tool->advice(document), palette::body_text);
    }
    ImGui::End();
}

}  // namespace nightjar
