#include "editor/panels/argument_fields.hpp"

#include "editor/document/mentions.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/fields.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/argument_tool.hpp"
#include "formats/keys/brain_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

bool is_an_alternative(const sim::Parameter& parameter) {
    return parameter.need == sim::Parameter::Need::alternative;
}

/// Describes a parameter as a key, so that it gets a key's widget.
formats::KeyRow key_row_for(const ScriptCall& call, const sim::Parameter& parameter) {
    using formats::KeyKind;
    formats::KeyRow row{.name = parameter.name,
                        .kind = parameter.takes_a_list() ? KeyKind::ids : KeyKind::id,
                        .meaning = call.meaning,
                        .range = formats::argument_range,
                        .is_required = parameter.is_required() || is_an_alternative(parameter)};
    if (parameter.kind == ParameterKind::number || parameter.kind == ParameterKind::flag) {
        row.kind = parameter.kind == ParameterKind::flag ? KeyKind::flag : KeyKind::number;
        row.fallback = parameter.fallback;
    } else if (parameter.kind == ParameterKind::text) {
        row.kind = KeyKind::paragraph;
    } else if (parameter.kind == ParameterKind::sound ||
               parameter.kind == ParameterKind::route_mode) {
        row.kind = KeyKind::word;
        row.fallback = parameter.fallback.empty() ? "" : json::to_json(parameter.fallback);
        if (parameter.kind == ParameterKind::sound) {
            row.vocabulary = formats::Vocabulary::sounds;
        } else {
            row.choices = formats::row_named(keys_of("enemies"), "route_mode")->choices;
        }
    }
    return row;
}

/// What to do when a list would be empty.
std::string_view advice_for_no(ParameterKind kind) {
    switch (kind) {
        case ParameterKind::absent_enemies:
            return "First select an enemy, and tick Absent.";
        case ParameterKind::locked_doors:
            return "First select a door, and tick Locked.";
        case ParameterKind::area:
        case ParameterKind::spot:
            return "";
        default:
            return "The level has none yet.";
    }
}

/// Empty if the level has nothing that would do.
std::string first_value_of(const sim::Parameter& parameter, const Workspace& workspace) {
    constexpr float reach_of_a_new_area = 2;
    const LevelSnapshot& level = *workspace.document.level();
    const Vec2 middle =
        workspace.snap().point(nearest_point(level.map(), workspace.viewport.centre));
    switch (parameter.kind) {
        case ParameterKind::number:
            return "30";
        case ParameterKind::flag:
            return "true";
        case ParameterKind::text:
            return R"("Someone is coming.")";
        case ParameterKind::sound:
            return R"("alarm")";
        case ParameterKind::route:
            return "[]";
        case ParameterKind::area:
            return area_json(square_around(middle, reach_of_a_new_area));
        case ParameterKind::spot:
            return json::to_json(middle);
        default:
            const std::vector<std::string> choices = choices_for(level, parameter.kind);
            return choices.empty() ? "" : json::to_json(choices[0]);
    }
}

std::string_view label_for_no_name(const ScriptCall& call, const sim::Parameter& parameter,
                                   bool is_a_point) {
    if (parameter.kind == ParameterKind::area || is_a_point) {
        return is_a_point ? "(its own point)" : "(its own area)";
    }
    return !call.is_action && !parameter.is_required() ? "(any)" : "(none)";
}

FieldChange show_names(Workspace& workspace, const ScriptCall& call,
                       const sim::Parameter& parameter, FieldSubject subject) {
    const bool is_area = parameter.kind == ParameterKind::area;
    const bool is_a_point = parameter.kind == ParameterKind::spot && subject.written.is_list();
    const json::EditableJson unnamed(json::to_json(label_for_no_name(call, parameter, is_a_point)));
    subject.choices = choices_for(subject.level, parameter.kind);
    subject.fallback = parameter.takes_a_list() ? json::Value() : unnamed.root();
    subject.written = is_a_point ? json::Value() : subject.written;
    FieldChange change;
    if (!subject.choices->empty() || subject.written) {
        change = show_field(subject);
    } else if (!advice_for_no(parameter.kind).empty()) {
        ImGui::AlignTextToFramePadding();
        gui::text(advice_for_no(parameter.kind), render::palette::quiet_text);
    }
    if ((is_area || parameter.kind == ParameterKind::spot) &&
        gui::button(is_area ? "Draw an area" : "Pick a point")) {
        workspace.set_tool(std::make_unique<ArgumentTool>(call, parameter));
    }
    return change;
}

/// Alternatives mean the same, so only the one that is written is shown, or else the first.
bool is_worth_showing(const ScriptCall& call, const sim::Parameter& parameter) {
    if (!is_an_alternative(parameter) || call.argument(parameter)) {
        return true;
    }
    return &parameter == &*std::ranges::find_if(call.parameters, is_an_alternative) &&
           std::ranges::none_of(call.parameters, [&](const sim::Parameter& other) {
               return is_an_alternative(other) && call.argument(other);
           });
}

}  // namespace

void edit_trigger(Document& document, std::string label,
                  const std::function<void(json::EditableJson&)>& edit) {
    document.draft(
        std::move(label),
        rewrite_pieces(*document.level(), document.selection,
                       [&](json::EditableJson& text, const PieceInfo& /*info*/) { edit(text); }));
}

void add_needed_arguments(json::EditableJson& trigger, const JsonPath& path, bool is_action,
                          const Workspace& workspace) {
    const auto call_at = is_action ? action_at : condition_at;
    for (const sim::Parameter& parameter : call_at(trigger.root(), path).parameters) {
        const json::EditableJson before = trigger;
        const ScriptCall call = call_at(before.root(), path);
        if (parameter.is_required() ||
            (is_an_alternative(parameter) && is_worth_showing(call, parameter))) {
            set_argument(trigger, call, parameter, first_value_of(parameter, workspace));
        }
    }
}

void show_arguments(Workspace& workspace, const ScriptCall& call) {
    const auto level = workspace.document.level();
    for (const sim::Parameter& parameter : call.parameters) {
        if (!is_worth_showing(call, parameter)) {
            continue;
        }
        const formats::KeyRow row = key_row_for(call, parameter);
        const json::EditableJson usual(row.fallback.empty() ? "null" : row.fallback);
        const FieldSubject subject{*level, row, call.argument(parameter),
                                   row.fallback.empty() ? json::Value() : usual.root()};
        FieldChange change;
        const FieldRow layout{row, as_label(row.name),
                              subject.written ? render::palette::text : render::palette::quiet_text,
                              subject.written && !row.is_required};
        const bool is_cleared = show_field_row(layout, [&] {
            if (parameter.kind == ParameterKind::route) {
                show_route_field(workspace, parameter.name, call.given_path());
            } else {
                change = takes_names(parameter.kind)
                             ? show_names(workspace, call, parameter, subject)
                             : show_field(subject);
            }
        });
        if (change || is_cleared) {
            edit_trigger(workspace.document, "Change " + std::string(row.name),
                         [&](json::EditableJson& text) {
                             set_argument(text, call, parameter, change.value_or(""));
                         });
        }
    }
}

}  // namespace nightjar::editor
