#include "editor/panels/inspector.hpp"

#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

void show_shape_conversion(Document& document, const PieceFacts& facts) {
    const int shape = find_index(facts.figures, std::mem_fn(&Figure::is_shape));
    if (shape == none || (!facts.takes("circle") && facts.figures[shape].holder.empty())) {
        return;
    }
    const FigureKind current = facts.figures[shape].kind;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!gui::begin_combo("shape", as_label(key_of(current)))) {
        return;
    }
    for (const FigureKind kind : shape_kinds) {
        if (gui::choice(as_label(key_of(kind)), kind == current) && kind != current) {
            document.make("Change shape",
                          reshaping(*document.level(), {facts.piece}, [&](Figures& all) {
                              all[shape] = converted(all[shape], kind);
                          }));
        }
    }
    ImGui::EndCombo();
}

void show_selection(const Desk& desk) {
    Document& document = desk.bench.document;
    const auto level = document.level();
    const Selection selection = document.selection;
    const PieceFacts& first = level->at(*selection.begin());
    const bool are_alike = first.piece.list == selection.rbegin()->list;
    gui::text(selection.size() == 1
                  ? fmt::format("{}  ·  {}", as_label(first.piece.list), first.title)
                  : fmt::format("{} {}", selection.size(), are_alike ? first.piece.list : "pieces"),
              palette::accent);
    command_button(desk, "Duplicate", "Make a copy beside it");
    ImGui::SameLine();
    command_button(desk, "Delete", "Remove it");
    if (document.level() != level) {
        return;
    }
    if (selection.size() == 1) {
        show_shape_conversion(document, first);
    }
    if (are_alike) {
        // A field that was being typed in must not carry over to another piece.
        ImGui::PushID(fmt::format("{} {}", first.piece.list, first.piece.index).c_str());
        show_keys(desk.bench, {}, first.keys());
        ImGui::PopID();
    }
}

/// A copy of one of the game's brains, indented to sit among a level's own.
std::string brain_copied_from(const Library& library, std::string_view name) {
    const auto is_it = [&](const Definition& one) {
        return one.folder == "brains" && one.name == name;
    };
    EditableJson brain(std::ranges::find_if(library.definitions, is_it)->text);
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
    const Library& library = level->library();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    gui::line_field(fmt::format("new {}", key), new_name_, "A new name");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::BeginDisabled(new_name_.empty() || level->json().at({key, new_name_}));
    if (gui::begin_combo(fmt::format("model for {}", key), "Add, like…")) {
        for (const Definition& model : library.definitions) {
            if (model.folder == key && gui::choice(model.name, false)) {
                const std::string json =
                    key == "brains" ? brain_copied_from(library, model.name)
                                    : fmt::format(R"({{"like": {}}})", to_json(model.name));
                document.make("Add " + new_name_, setting_key(*level, {}, {key, new_name_}, json));
                new_name_.clear();
            }
        }
        ImGui::EndCombo();
    }
    ImGui::EndDisabled();
}

void Inspector::show_definitions(Workbench& bench, std::string_view key) {
    if (!gui::header(key == "units" ? "Your own enemy types" : "Your own brains")) {
        return;
    }
    Document& document = bench.document;
    const auto level = document.level();
    ImGui::PushID(key.begin(), key.end());
    for (const Member& member : level->json().at({key}).members()) {
        if (!gui::begin_tree(member.name)) {
            continue;
        }
        if (key == "units") {
            show_keys(bench, {key, member.name}, keys_of(key));
        } else if (gui::button("Edit its text")) {
            brain_name_ = member.name;
            brain_text_ = member.value.source_text();
            brain_error_.clear();
        }
        if (gui::button("Remove")) {
            document.make("Remove",
                          setting_key(*document.level(), {}, {key, member.name}, std::nullopt));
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
    gui::text(brain_error_, palette::danger);
    if (gui::button("Apply", true)) {
        try {
            const EditableJson typed(brain_text_);
            const Value brain = typed.root();
            const std::string json = typed.text().substr(0, brain.end_offset());
            document.make("Edit a brain",
                          setting_key(*document.level(), {}, {"brains", brain_name_}, json));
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

void Inspector::show(const Desk& desk, Rect pixels) {
    Workbench& bench = desk.bench;
    gui::begin_panel("inspector", pixels);
    if (bench.document.selection.empty()) {
        gui::text("The level", palette::accent);
        show_keys(bench, {}, level_keys());
        show_definitions(bench, "units");
        show_definitions(bench, "brains");
    } else {
        show_selection(desk);
    }
    ImGui::End();
    show_brain_dialog(bench.document);
}

}  // namespace nightjar
