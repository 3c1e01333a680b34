#include <utility>

#include "core/text.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/fields.hpp"
#include "editor/panels/panels.hpp"
#include "files/files.hpp"

namespace nightjar::editor {
namespace {

void show_tracing_label(std::string_view label) {
    ImGui::AlignTextToFramePadding();
    gui::text(label);
    ImGui::SameLine(gui::scaled(90));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool metres_field(const std::string& name, float& metres, json::Range range) {
    show_tracing_label(as_label(name));
    std::optional<double> number = metres;
    const bool is_changed = number_box(name, number, range);
    metres = static_cast<float>(number.value_or(metres));
    return is_changed;
}

void show_tracing_place(Tracing& tracing) {
    constexpr json::Range sides{smallest_tracing, largest_tracing};
    Vec2 corner = tracing.place.low;
    Vec2 size = tracing.place.size();
    bool is_changed = metres_field("left", corner.x, json::coordinate_range);
    is_changed |= metres_field("top", corner.y, json::coordinate_range);
    is_changed |= metres_field("width", size.x, sides);
    is_changed |= metres_field("height", size.y, sides);
    if (is_changed) {
        tracing.place = rect_at(corner, size);
    }
    show_tracing_label("Opacity");
    float percent = 100 * tracing.opacity;
    if (ImGui::SliderFloat("##opacity", &percent, 5, 100, "%.0f%%", ImGuiSliderFlags_AlwaysClamp)) {
        tracing.opacity = percent / 100;
    }
    gui::name_last("opacity");
    show_tracing_label("Show");
    gui::checkbox("show the picture", tracing.is_shown);
}

}  // namespace

void show_tracing_panel(const CommandContext& context, std::string& typed) {
    TracedPicture& tracing = context.workspace.tracing;
    const Rect map = context.workspace.document.level()->map();
    gui::text("A picture to trace", render::palette::accent);
    gui::text("Drop a PNG, JPEG or SVG on the window, or type its path. Players never see it.",
              render::palette::quiet_text);
    // Letters that were meant for the path would otherwise act as shortcuts.
    int& last_shown = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("last shown"));
    if (std::exchange(last_shown, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1 &&
        !tracing.has_picture()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-gui::scaled(60));
    gui::line_field("picture", typed, "~/sketch.png");
    const bool is_entered = ImGui::IsItemDeactivated() && gui::was_enter_pressed();
    ImGui::SameLine();
    if ((gui::button("Load", false, -FLT_MIN) || is_entered) && !trimmed(typed).empty()) {
        const FileController& files = context.files;
        const std::filesystem::path folder =
            files.has_a_name() ? files.file().path().parent_path() : files.folders().own_levels;
        if (tracing.open(path_from(std::string(trimmed(typed)), folder), map)) {
            typed.clear();
        }
    }
    if (!tracing.problem.empty()) {
        gui::text(tracing.problem, render::palette::danger);
    }
    if (tracing.has_picture()) {
        ImGui::Separator();
        gui::text(files::to_utf8(tracing.settings.picture.filename()));
        gui::tip(files::to_utf8(tracing.settings.picture));
        show_tracing_place(tracing.settings);
        if (gui::other_button("Fit it to the map")) {
            tracing.fit_to(map);
        }
    }
    if (!tracing.settings.picture.empty() && gui::button("Remove it")) {
        tracing = {};
    }
}

}  // namespace nightjar::editor
