// Reads the actions and conditions of brains and triggers, which `sim/ai/catalogue.hpp` lists.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/keys/brain_keys.hpp"
#include "formats/keys/script_arguments.hpp"

namespace nightjar::formats {
namespace {

/// The row that `name` names, or `none` after an error. Only rows that suit are suggested.
template <class Row>
int read_row(json::Value name, std::string_view noun, std::span<const Row> table,
             sim::Script script) {
    const int row = find_index(
        table, [&](const Row& one) { return name.is_text() && same_word(one.name, name.text()); });
    if (row != none && table[row].suits(script)) {
        return row;
    }
    json::Words suitable;
    for (const Row& one : table) {
        if (one.suits(script)) {
            suitable.push_back(one.name);
        }
    }
    if (row == none) {
        (void)name.word(noun, suitable);
    } else if (script == sim::Script::trigger) {
        name.error(fmt::format(R"("{}" is only for an enemy's brain; a trigger can use {})",
                               table[row].name, fmt::join(suitable, ", ")));
    } else {
        name.error(
            fmt::format(R"("{}" is only for triggers; put it in one of the level's "triggers")",
                        table[row].name));
    }
    return none;
}

void warn_if_misplaced(json::Value name, const sim::ActionRow& action, When when) {
    if (action.is_one_off && when == When::every_tick) {
        name.warn(fmt::format(R"("{}" will repeat 60 times a second here; put it in "enter")",
                              action.name));
    } else if (!action.is_one_off && when == When::once) {
        name.warn(fmt::format(R"("{}" lasts one tick here; put it in the state's "actions")",
                              action.name));
    }
}

std::vector<level::Call> read_actions(json::Value list, When when, LoadContext& context) {
    const sim::Script script = when == When::triggered ? sim::Script::trigger : sim::Script::brain;
    const std::string_view example = when == When::triggered ? R"("say")" : R"("sweep")";
    std::vector<level::Call> calls;
    for (const json::Value item : list.items("actions")) {
        const json::Value name =
            item.is_object() ? json::Object(item).required("do", example) : item;
        const int row = read_row(name, "action", sim::action_table(), script);
        if (row != none) {
            warn_if_misplaced(name, sim::action_table()[row], when);
            const json::Value given = item.is_object() ? item : json::Value();
            calls.push_back({row, read_arguments(name, given, sim::action_table()[row].parameters,
                                                 {"do"}, script, context)});
            for (const level::Argument& argument : calls.back().arguments) {
                if (argument.countdown != none) {
                    context.brain.countdowns[argument.countdown].is_started = true;
                }
            }
        }
    }
    return calls;
}

level::Condition read_decision(json::Value name, json::Value given, sim::Script script,
                               LoadContext& context) {
    level::Condition condition;
    condition.decision.row = read_row(name, script == sim::Script::brain ? "decision" : "condition",
                                      sim::decision_table(), script);
    if (condition.decision.row != none) {
        const auto& parameters = sim::decision_table()[condition.decision.row].parameters;
        condition.decision.arguments = read_arguments(name, given, parameters, {}, script, context);
    }
    return condition;
}

level::Condition read_condition(json::Value value, sim::Script script, LoadContext& context) {
    if (!value.is_object()) {
        return read_decision(value, {}, script, context);
    }
    const std::vector<json::Member> members = value.members();
    if (members.empty()) {
        value.error(R"(expected a decision and its value, as in {"elapsed": 2})");
        return {};
    }
    if (members.size() > 1) {
        value.error(R"(expected exactly one decision; combine several with "all" or "any")");
        return {};
    }
    const json::Member& member = members.front();
    if (same_word(member.name, "not")) {
        return {
            level::Condition::Kind::negation, {}, {read_condition(member.value, script, context)}};
    }
    const bool is_all = same_word(member.name, "all");
    if (!is_all && !same_word(member.name, "any")) {
        return read_decision(member.key, member.value, script, context);
    }
    level::Condition group{
        is_all ? level::Condition::Kind::all : level::Condition::Kind::any, {}, {}};
    for (const json::Value part : member.value.items("decisions")) {
        group.parts.push_back(read_condition(part, script, context));
    }
    return group;
}

}  // namespace

ValueFormat<std::vector<level::Call>> as::actions(When when) {
    return {{.kind = KeyKind::actions,
             .object_name = when == When::triggered ? "trigger_action" : "action"},
            [=](json::Value value, std::vector<level::Call>& calls, LoadContext& context) {
                // A list that is left out keeps what the state inherits.
                if (value) {
                    calls = read_actions(value, when, context);
                }
            }};
}

ValueFormat<level::Condition> as::condition(sim::Script script) {
    return {{.kind = KeyKind::condition,
             .object_name = script == sim::Script::trigger ? "trigger_condition" : "condition"},
            [=](json::Value value, level::Condition& target, LoadContext& context) {
                target = read_condition(value, script, context);
            }};
}

}  // namespace nightjar::formats
