#include "editor/gui/widgets.hpp"
#include "editor/panels/fields.hpp"

namespace nightjar::editor {

bool show_field_row(const FieldRow& layout, const std::function<void()>& show_widget) {
    const formats::KeyRow& row = layout.row;
    // A paragraph needs the panel's whole width, so it goes under its label.
    const bool is_wide = row.kind == formats::KeyKind::paragraph;
    bool is_cleared = false;
    ImGui::PushID(row.name.data(), row.name.data() + row.name.size());
    if (ImGui::BeginTable("row", 3)) {
        ImGui::TableSetupColumn("key", ImGuiTableColumnFlags_WidthFixed,
                                gui::scaled(row.value_by_type || is_wide ? 140 : 88));
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch);
        ImGui::TableSetupColumn("clear", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        gui::text(layout.label, layout.color);
        gui::tip(row.meaning);
        ImGui::TableNextColumn();
        if (!is_wide) {
            show_widget();
        }
        ImGui::TableNextColumn();
        if (layout.can_clear) {
            is_cleared = gui::button("×", false, -FLT_MIN);
            gui::name_last("clear " + std::string(row.name));
            gui::tip("Clear this, or go back to its default");
        }
        // Rows sit as close as those of one table.
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGui::EndTable();
        ImGui::PopStyleVar();
    }
    if (is_wide) {
        show_widget();
    }
    ImGui::PopID();
    return is_cleared;
}

}  // namespace nightjar::editor
