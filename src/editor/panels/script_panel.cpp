// A trigger's condition and actions, built from menus.

#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/argument_fields.hpp"
#include "editor/panels/panels.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

struct ScriptChoice {
    std::string_view name;
    std::string_view meaning;
};

constexpr std::array combinations{
    ScriptChoice{"all", "Several conditions that must all hold."},
    ScriptChoice{"any", "Several conditions, of which one is enough."},
    ScriptChoice{"not", "The opposite of a condition."}};

template <class Row>
std::vector<ScriptChoice> choices_in(std::span<const Row> table) {
    std::vector<ScriptChoice> choices;
    for (const Row& row : table) {
        if (row.suits(sim::Script::trigger)) {
            choices.push_back({row.name, row.meaning});
        }
    }
    std::ranges::sort(choices, {}, &ScriptChoice::name);
    return choices;
}

std::string label_of_call(std::string_view name) {
    return as_label(name) + (name == "all" || name == "any" ? " of" : "");
}

/// A drop-down list that leaves room for some small buttons. Returns the name that was chosen.
std::optional<std::string> choose_call(std::string_view widget, std::string_view current,
                                       const std::vector<ScriptChoice>& choices, int buttons = 0) {
    std::optional<std::string> chosen;
    ImGui::SetNextItemWidth(-FLT_MIN - static_cast<float>(buttons) * (ImGui::GetFrameHeight() + 2));
    if (gui::begin_combo(widget, current)) {
        for (const auto& [name, meaning] : choices) {
            if (gui::choice(label_of_call(name), label_of_call(name) == current) &&
                label_of_call(name) != current) {
                chosen = name;
            }
            gui::tip(meaning);
        }
        ImGui::EndCombo();
    }
    return chosen;
}

bool square_button(std::string_view symbol, std::string_view meaning) {
    ImGui::SameLine(0, 2);
    const bool is_pressed = gui::button(symbol, false, ImGui::GetFrameHeight());
    gui::name_last(meaning);
    gui::tip(meaning);
    return is_pressed;
}

/// A combination takes in the condition that it replaces, so that nothing is lost.
void change_condition(json::EditableJson& trigger, const ScriptCall& old, const std::string& name,
                      const Workspace& workspace) {
    const std::string text = value_at(trigger.root(), old.path).source_text();
    if (name == "not") {
        set_at(trigger, old.path, fmt::format(R"({{"not": {}}})", text));
    } else if (name == "all" || name == "any") {
        set_at(trigger, old.path,
               fmt::format(R"({{"{}": {}}})", name,
                           old.is_group() ? old.given.source_text() : "[" + text + "]"));
    } else {
        set_at(trigger, old.path, json::to_json(name));
        add_needed_arguments(trigger, old.path, false, workspace);
    }
}

void show_condition_at(Workspace& workspace, json::Value trigger, const JsonPath& path) {
    Document& document = workspace.document;
    const ScriptCall call = condition_at(trigger, path);
    const std::vector<ScriptChoice> decisions = choices_in(sim::decision_table());
    std::vector<ScriptChoice> choices = decisions;
    choices.insert(choices.end(), combinations.begin(), combinations.end());
    ImGui::PushID(path.back().c_str());
    if (const auto name = choose_call("condition", label_of_call(call.name), choices, 1)) {
        edit_trigger(document, "Change a condition", [&](json::EditableJson& text) {
            change_condition(text, call, *name, workspace);
        });
    }
    if (square_button("×", call.is_negation() ? "Remove the Not" : "Remove this condition")) {
        edit_trigger(document, "Remove a condition", [&](json::EditableJson& text) {
            call.is_negation() ? set_at(text, path, call.given.source_text())
                               : remove_call(text, call);
        });
    }
    ImGui::Indent();
    show_arguments(workspace, call);
    ImGui::Spacing();
    for (const JsonPath& part : call.parts()) {
        show_condition_at(workspace, trigger, part);
    }
    if (const auto name = call.is_group()
                              ? choose_call("add a condition", "Add a condition…", decisions)
                              : std::nullopt) {
        edit_trigger(document, "Add a condition", [&](json::EditableJson& text) {
            append_at(text, call.given_path(), json::to_json(*name));
            add_needed_arguments(text, call.given_path() / count_of(call.parts()), false,
                                 workspace);
        });
    }
    ImGui::Unindent();
    ImGui::PopID();
}

void show_action(Workspace& workspace, json::Value trigger, const JsonPath& list, int index) {
    Document& document = workspace.document;
    const ScriptCall call = action_at(trigger, list / index);
    ImGui::PushID(index);
    if (const auto name =
            choose_call("action", as_label(call.name), choices_in(sim::action_table()), 2)) {
        edit_trigger(document, "Change an action", [&](json::EditableJson& text) {
            set_at(text, call.path, fmt::format(R"({{"do": "{}"}})", *name));
            add_needed_arguments(text, call.path, true, workspace);
        });
    }
    ImGui::BeginDisabled(index == 0);
    if (square_button("↑", "Do this earlier")) {
        edit_trigger(document, "Reorder actions", [&](json::EditableJson& text) {
            set_at(text, list / (index - 1), value_at(trigger, call.path).source_text());
            set_at(text, call.path, value_at(trigger, list / (index - 1)).source_text());
        });
    }
    ImGui::EndDisabled();
    if (square_button("×", "Remove this action")) {
        edit_trigger(document, "Remove an action",
                     [&](json::EditableJson& text) { remove_call(text, call); });
    }
    ImGui::Indent();
    show_arguments(workspace, call);
    ImGui::Unindent();
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::PopID();
}

void show_script_heading(const formats::KeyRow& row) {
    ImGui::Spacing();
    gui::text(as_label(row.name), render::palette::friendly);
    gui::tip(row.meaning);
}

}  // namespace

void show_condition(Workspace& workspace, const formats::KeyRow& row) {
    const auto level = workspace.document.level();
    const PieceInfo& info = level->at(*workspace.document.selection.begin());
    const JsonPath path = JsonPath{} / row.name;
    show_script_heading(row);
    if (info.value.peek(row.name)) {
        show_condition_at(workspace, info.value, path);
    } else if (const auto name = choose_call(
                   "condition",
                   has_a_condition(info.value) ? "Add a condition…" : "The mission starts",
                   choices_in(sim::decision_table()))) {
        edit_trigger(workspace.document, "Add a condition", [&](json::EditableJson& text) {
            text.set({row.name}, json::to_json(*name), json::names_of(info.keys()));
            add_needed_arguments(text, path, false, workspace);
        });
    }
}

void show_actions(Workspace& workspace, const formats::KeyRow& row) {
    const auto level = workspace.document.level();
    const json::Value trigger = level->at(*workspace.document.selection.begin()).value;
    const JsonPath list = JsonPath{} / row.name;
    const int count = count_of(trigger.peek(row.name).peek_items());
    show_script_heading(row);
    for (int index = 0; index < count; ++index) {
        show_action(workspace, trigger, list, index);
    }
    if (const auto name =
            choose_call("add an action", "Add an action…", choices_in(sim::action_table()))) {
        edit_trigger(workspace.document, "Add an action", [&](json::EditableJson& text) {
            append_at(text, list, fmt::format(R"({{"do": "{}"}})", *name));
            add_needed_arguments(text, list / count, true, workspace);
        });
    }
    ImGui::Spacing();
}

}  // namespace nightjar::editor
