#include "editor/document/script.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

template <class Row>
ScriptCall with_row(ScriptCall call, std::span<const Row> table) {
    if (const int row = sim::row_index(table, call.name); row != none) {
        call.meaning = table[row].meaning;
        call.parameters = table[row].parameters;
    }
    return call;
}

void add_conditions(json::Value piece, const JsonPath& path, std::vector<ScriptCall>& calls) {
    if (value_at(piece, path)) {
        calls.push_back(condition_at(piece, path));
        for (const JsonPath& part : calls.back().parts()) {
            add_conditions(piece, part, calls);
        }
    }
}

void add_actions(json::Value piece, const JsonPath& list, std::vector<ScriptCall>& calls) {
    const int count = count_of(value_at(piece, list).peek_items());
    for (int index = 0; index < count; ++index) {
        calls.push_back(action_at(piece, list / index));
    }
}

void add_transitions(json::Value level, const JsonPath& owner, std::vector<ScriptCall>& calls) {
    const JsonPath list = owner / "transitions";
    for (int index = 0; index < count_of(value_at(level, list).peek_items()); ++index) {
        add_conditions(level, list / index / "if", calls);
        add_actions(level, list / index / "do", calls);
    }
}

/// Rewrites a call so that its arguments are an object's keys.
void spell_out(json::EditableJson& piece, const ScriptCall& call) {
    const std::string name = json::to_json(call.name);
    if (!call.given) {
        set_at(piece, call.path,
               call.is_action ? fmt::format(R"({{"do": {}}})", name)
                              : fmt::format("{{{}: {{}}}}", name));
    } else if (!call.given.is_object()) {
        set_at(piece, call.given_path(),
               fmt::format(R"({{"{}": {}}})", call.parameters[0].name, call.given.source_text()));
    }
}

void erase_rivals(json::EditableJson& arguments, const ScriptCall& call,
                  const sim::Parameter& parameter) {
    const auto is_alternative = [](const sim::Parameter& one) {
        return one.need == sim::Parameter::Need::alternative;
    };
    for (const sim::Parameter& other : call.parameters) {
        if (&other != &parameter && is_alternative(other) && is_alternative(parameter)) {
            arguments.erase({other.name});
        }
    }
    if (parameter.kind == ParameterKind::area) {
        const formats::KeyRows& trigger =
            formats::row_named(formats::level_keys(), "triggers")->members;
        for (const formats::KeyRow& shape_key : formats::row_named(trigger, "area")->members) {
            arguments.erase({shape_key.name});
        }
    }
}

}  // namespace

json::Value ScriptCall::argument(const sim::Parameter& parameter) const {
    if (given.is_object()) {
        return given.peek(parameter.name);
    }
    return &parameter == parameters.data() ? given : json::Value();
}

JsonPath ScriptCall::path_of(const sim::Parameter& parameter) const {
    return given.is_object() ? given_path() / parameter.name : given_path();
}

std::vector<JsonPath> ScriptCall::parts() const {
    std::vector<JsonPath> paths(is_negation() ? 1 : 0, given_path());
    const int count = is_group() ? count_of(given.peek_items()) : 0;
    for (int index = 0; index < count; ++index) {
        paths.push_back(given_path() / index);
    }
    return paths;
}

ScriptCall action_at(json::Value piece, JsonPath path) {
    const json::Value item = value_at(piece, path);
    return with_row({.path = std::move(path),
                     .is_action = true,
                     .name = lower_case((item.is_object() ? item.peek("do") : item).text()),
                     .given = item.is_object() ? item : json::Value()},
                    sim::action_table());
}

ScriptCall condition_at(json::Value piece, JsonPath path) {
    const json::Value node = value_at(piece, path);
    ScriptCall call{std::move(path)};
    if (!node.is_object()) {
        call.name = lower_case(node.text());
    } else if (const std::vector<json::Member> members = node.members(); !members.empty()) {
        call.name = lower_case(members[0].name);
        call.given = members[0].value;
    }
    return with_row(std::move(call), sim::decision_table());
}

std::vector<ScriptCall> calls_in_trigger(json::Value trigger) {
    std::vector<ScriptCall> calls;
    add_conditions(trigger, {"when"}, calls);
    add_actions(trigger, {"do"}, calls);
    return calls;
}

std::vector<ScriptCall> calls_in_brains(json::Value level) {
    std::vector<ScriptCall> calls;
    for (const json::Member& brain : level.peek("brains").members()) {
        const JsonPath path = JsonPath{"brains"} / brain.name;
        add_transitions(level, path, calls);
        for (const json::Member& state : brain.value.peek("states").members()) {
            add_transitions(level, path / "states" / state.name, calls);
            for (const char* list : {"enter", "actions", "exit"}) {
                add_actions(level, path / "states" / state.name / list, calls);
            }
        }
    }
    return calls;
}

void set_argument(json::EditableJson& piece, const ScriptCall& call,
                  const sim::Parameter& parameter, const std::string& json) {
    const bool is_a_shape = json.starts_with('{');
    const bool stays_short = !call.is_action && !call.given.is_object() && !is_a_shape &&
                             &parameter == call.parameters.data();
    if (stays_short && call.given && !json.empty()) {
        set_at(piece, call.given_path(), json);
        return;
    }
    if (stays_short) {
        const std::string name = json::to_json(call.name);
        set_at(piece, call.path, json.empty() ? name : fmt::format("{{{}: {}}}", name, json));
        return;
    }
    spell_out(piece, call);
    json::Words order{"do", "rect"};
    std::ranges::copy(json::names_of(call.parameters), std::back_inserter(order));
    edit_at(piece, call.given_path(), [&](json::EditableJson& arguments) {
        if (json.empty() || is_a_shape) {
            arguments.erase({parameter.name});
        }
        if (json.empty()) {
            return;
        }
        erase_rivals(arguments, call, parameter);
        const json::EditableJson keys(
            is_a_shape ? json : fmt::format(R"({{"{}": {}}})", parameter.name, json));
        for (const json::Member& member : keys.root().members()) {
            arguments.set({member.name}, member.value.source_text(), order);
        }
    });
}

void remove_call(json::EditableJson& piece, const ScriptCall& call) {
    JsonPath path = call.path;
    while (!call.is_action && path.size() > 1) {
        const JsonPath holder = parent_of(path);
        const json::Value siblings = value_at(piece.root(), holder);
        if (siblings.peek_items().size() > 1) {
            break;
        }
        path = siblings.is_list() ? parent_of(holder) : holder;
    }
    erase_at(piece, path);
}

bool has_a_condition(json::Value trigger) {
    return std::ranges::any_of(
        json::Words{"when", "area", "after", "gone", "alarm", "seconds"},
        [&](std::string_view key) { return static_cast<bool>(trigger.peek(key)); });
}

}  // namespace nightjar::editor
