#include "editor/panels/inspector.hpp"

#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/trace_tool.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

void show_shape_conversion(Document& document, const PieceInfo& info) {
    const int shape = find_index(info.geometries, std::mem_fn(&Geometry::is_shape));
    if (shape == none || (!info.takes("circle") && info.geometries[shape].holder.empty())) {
        return;
    }
    const GeometryKind current = info.geometries[shape].kind;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!gui::begin_combo("shape", as_label(key_of(current)))) {
        return;
    }
    for (const GeometryKind kind : shape_kinds) {
        if (gui::choice(as_label(key_of(kind)), kind == current) && kind != current) {
            document.apply("Change shape",
                           reshape_pieces(*document.level(), {info.piece}, [&](Geometries& all) {
                               all[shape] = converted(all[shape], kind);
                           }));
        }
    }
    ImGui::EndCombo();
}

void show_selection(const CommandContext& context) {
    Document& document = context.workspace.document;
    const auto level = document.level();
    const Selection selection = document.selection;
    const PieceInfo& first = level->at(*selection.begin());
    const bool are_alike = first.piece.list == selection.rbegin()->list;
    gui::text(selection.size() == 1
                  ? fmt::format("{}  ·  {}", as_label(first.piece.list), first.title)
                  : fmt::format("{} {}", selection.size(), are_alike ? first.piece.list : "pieces"),
              render::palette::accent);
    command_button(context, "Duplicate", "Make a copy beside it");
    ImGui::SameLine();
    command_button(context, "Delete", "Remove it");
    if (selection.size() > 1) {
        command_button(context, "Save as a prefab…", "Keep these, to stamp them in any level");
    }
    if (document.level() != level) {
        return;
    }
    if (selection.size() == 1) {
        show_shape_conversion(document, first);
    }
    if (are_alike) {
        // A field that was being typed in must not carry over to another piece.
        ImGui::PushID(fmt::format("{} {}", first.piece.list, first.piece.index).c_str());
        show_properties(context.workspace, {}, first.keys());
        ImGui::PopID();
    }
}

/// A copy of one of the game's brains, indented to sit among a level's own.
std::string brain_copied_from(const formats::AssetDatabase& library, std::string_view name) {
    const auto is_it = [&](const level::Definition& one) {
        return one.folder == "brains" && one.name == name;
    };
    json::EditableJson brain(std::ranges::find_if(library.definitions, is_it)->text);
    brain.erase({"format"});
    brain.erase({"$schema"});
    std::string text;
    for (const char byte : brain.text().substr(0, brain.root().end_offset())) {
        text += byte == '\n' ? "\n  " : std::string(1, byte);
    }
    return text;
}

}  // namespace

void Inspector::show_adder(Document& document, std::string_view key) {
    const auto level = document.level();
    const formats::AssetDatabase& library = level->library();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    gui::line_field(fmt::format("new {}", key), new_name_, "A new name");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::BeginDisabled(new_name_.empty() || level->json().at({key, new_name_}));
    if (gui::begin_combo(fmt::format("model for {}", key), "Add, like…")) {
        for (const level::Definition& model : library.definitions) {
            if (model.folder == key && gui::choice(model.name, false)) {
                const std::string json =
                    key == "brains" ? brain_copied_from(library, model.name)
                                    : fmt::format(R"({{"like": {}}})", json::to_json(model.name));
                document.apply("Add " + new_name_,
                               set_piece_key(*level, {}, {key, new_name_}, json));
                new_name_.clear();
            }
        }
        ImGui::EndCombo();
    }
    ImGui::EndDisabled();
}

void Inspector::show_definitions(Workspace& workspace, std::string_view key) {
    if (!gui::header(key == "units" ? "Your own enemy types" : "Your own brains")) {
        return;
    }
    Document& document = workspace.document;
    const auto level = document.level();
    ImGui::PushID(key.begin(), key.end());
    for (const json::Member& member : level->json().at({key}).members()) {
        if (!gui::begin_tree(member.name)) {
            continue;
        }
        if (key == "units") {
            show_properties(workspace, {key, member.name}, keys_of(key));
        } else if (gui::button("Edit its text")) {
            brain_name_ = member.name;
            brain_text_ = member.value.source_text();
            brain_error_.clear();
        }
        if (gui::button("Remove")) {
            document.apply("Remove",
                           set_piece_key(*document.level(), {}, {key, member.name}, std::nullopt));
        }
        ImGui::TreePop();
    }
    show_adder(document, key);
    ImGui::PopID();
}

void Inspector::show_brain_dialog(Document& document) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!gui::begin_dialog("A brain", !brain_name_.empty(), 0.8F * screen.x)) {
        return;
    }
    gui::page_field("brain", brain_text_, 0.65F * screen.y);
    gui::text(brain_error_, render::palette::danger);
    if (gui::button("Apply", true)) {
        try {
            const json::EditableJson typed(brain_text_);
            const json::Value brain = typed.root();
            const std::string json = typed.text().substr(0, brain.end_offset());
            document.apply("Edit a brain",
                           set_piece_key(*document.level(), {}, {"brains", brain_name_}, json));
            brain_name_.clear();
        } catch (const std::invalid_argument& error) {
            brain_error_ = error.what();
        }
    }
    ImGui::SameLine();
    if (gui::button("Cancel")) {
        brain_name_.clear();
    }
    ImGui::EndPopup();
}

void Inspector::show(const CommandContext& context, Rect pixels) {
    Workspace& workspace = context.workspace;
    gui::begin_panel("inspector", pixels);
    if (workspace.tool_as<TraceTool>() != nullptr) {
        show_tracing_panel(context, picture_path_);
    } else if (workspace.document.selection.empty()) {
        gui::text("The level", render::palette::accent);
        show_properties(workspace, {}, formats::level_keys());
        show_definitions(workspace, "units");
        show_definitions(workspace, "brains");
    } else {
        // A waypoint's keys stay in view below the piece's, however far those are scrolled.
        const float footer =
            workspace.document.waypoint() ? 4 * ImGui::GetFrameHeightWithSpacing() : 0;
        ImGui::BeginChild("selection", {0, -footer});
        show_selection(context);
        ImGui::EndChild();
        show_waypoint(workspace);
    }
    ImGui::End();
    show_brain_dialog(workspace.document);
}

}  // namespace nightjar::editor
