#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"

namespace nightjar::editor {
namespace {

void show_verdict(Workspace& workspace) {
    if (workspace.analysis.is_proving()) {
        gui::text("Searching for an unseen win, for up to a minute…", render::palette::accent);
        if (gui::button("Stop searching")) {
            workspace.analysis.stop_proving();
        }
        ImGui::Separator();
    }
    const ProverReport* verdict = workspace.analysis.verdict();
    if (verdict == nullptr) {
        return;
    }
    for (const std::string& line : verdict->lines) {
        const Color first = verdict->proof ? render::palette::good : render::palette::accent;
        gui::text(line, line == verdict->lines.front() ? first : render::palette::body_text);
    }
    if (verdict->proof && gui::button("Watch it")) {
        workspace.preview->play_orders(verdict->proof->orders, verdict->proof->winning_tick + 1);
        workspace.preview->time = 0;
        workspace.preview->is_running = true;
    }
    ImGui::Separator();
}

/// A button as tall as the wrapped text on it.
bool show_finding(const std::string& words, Color color) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(words.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    const bool is_clicked = ImGui::Selectable("##finding", false, 0, {0, height});
    ImGui::SetCursorPos(corner);
    gui::text(words, color);
    return is_clicked;
}

}  // namespace

void show_findings(const CommandContext& context, Rect pixels) {
    constexpr int most_findings_shown = 100;
    Workspace& workspace = context.workspace;
    const auto level = workspace.document.level();
    const std::vector<Finding>& findings = workspace.analysis.findings();
    gui::begin_panel("findings", pixels);
    if (!workspace.pack_fault.empty()) {
        // The level's own findings would only follow from this, as an unknown type does.
        gui::text(workspace.pack_fault, render::palette::danger);
        ImGui::End();
        return;
    }
    show_verdict(workspace);
    if (findings.empty()) {
        const bool is_fresh = workspace.analysis.are_findings_fresh();
        gui::text(is_fresh ? "Findings: none" : "Findings: checking…",
                  is_fresh ? render::palette::good : render::palette::quiet_text);
    } else {
        gui::text(fmt::format("Findings: {}. Click one to go there.", findings.size()),
                  render::palette::quiet_text);
    }
    for (int index = 0; index < std::min(count_of(findings), most_findings_shown); ++index) {
        const Finding& finding = findings[index];
        const bool is_error = finding.severity == files::Severity::error;
        ImGui::PushID(index);
        if (show_finding((is_error ? "Error: " : "Warning: ") + finding.words,
                         color_of(finding.severity))) {
            // The findings may be those of the level before the last edit.
            workspace.go_to(level->pieces().contains(finding.piece) ? finding.piece : Piece{},
                            finding.place);
        }
        ImGui::PopID();
        ImGui::Spacing();
    }
    ImGui::End();
}

}  // namespace nightjar::editor
