// Reads the actions and conditions in a brain, whose parameters come from `sim/ai/catalogue.hpp`.

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/brain_keys.hpp"
#include "json/syntax_advice.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar::formats {
namespace {

level::Argument fallback_argument(const sim::Parameter& parameter) {
    level::Argument argument;
    if (parameter.kind != sim::Parameter::Kind::number) {
        argument.word = parameter.fallback;
        return argument;
    }
    argument.stat = find_index(level::enemy_stat_table(),
                               [&](const auto& row) { return row.name == parameter.fallback; });
    if (argument.stat == none && !parameter.fallback.empty()) {
        argument.number = std::stof(std::string(parameter.fallback));
    }
    return argument;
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

int read_countdown(json::Value value, std::vector<BrainContext::Countdown>& countdowns) {
    const std::string name = value.text();
    const int known =
        find_index(countdowns, [&](const auto& one) { return same_word(one.name, name); });
    if (known != none || !value.is_text()) {
        return known;
    }
    countdowns.push_back({name, value});
    return count_of(countdowns) - 1;
}

level::Argument read_argument(json::Value value, const sim::Parameter& parameter,
                              LoadContext& context) {
    if (!value) {
        return fallback_argument(parameter);
    }
    level::Argument argument;
    if (parameter.kind == sim::Parameter::Kind::sound) {
        argument.word = read_asset_name(value, "sound", context.library, context.library.sounds);
    } else if (parameter.kind == sim::Parameter::Kind::countdown) {
        argument.countdown = read_countdown(value, context.brain.countdowns);
        argument.word = argument.countdown == none ? "" : value.text();
    } else if (value.is_text() && !value.is_number() && json::number_advice(value.text()).empty()) {
        argument.stat = value.word("stat", json::names_of(level::enemy_stat_table()));
    } else {
        argument.number = value.number(argument_range);
    }
    return argument;
}

/// `given` is an object of named parameters, the first parameter alone, or an empty place.
std::vector<level::Argument> read_arguments(json::Value name, json::Value given,
                                            const std::vector<sim::Parameter>& parameters,
                                            json::Words other_keys, LoadContext& context) {
    if (given.is_object()) {
        std::ranges::copy(json::names_of(parameters), std::back_inserter(other_keys));
        (void)given.object(other_keys);
    } else if (given && parameters.empty()) {
        name.error(fmt::format("\"{0}\" takes no parameters; write just \"{0}\"", name.text()));
    }
    std::vector<level::Argument> arguments;
    for (const sim::Parameter& parameter : parameters) {
        const bool is_shorthand = arguments.empty() && !given.is_object();
        const json::Value value = is_shorthand ? given : given.peek(parameter.name);
        if (!value && parameter.fallback.empty()) {
            name.error(
                fmt::format("\"{}\" needs the parameter \"{}\"", name.text(), parameter.name));
        }
        arguments.push_back(read_argument(value, parameter, context));
    }
    return arguments;
}

std::vector<level::Call> read_actions(json::Value list, When when, LoadContext& context) {
    std::vector<level::Call> calls;
    for (const json::Value item : list.items("actions")) {
        const json::Value name =
            item.is_object() ? json::Object(item).required("do", R"("sweep")") : item;
        const int row = name.word("action", json::names_of(sim::action_table()));
        if (row != none) {
            warn_if_misplaced(name, sim::action_table()[row], when);
            const json::Value given = item.is_object() ? item : json::Value();
            calls.push_back({row, read_arguments(name, given, sim::action_table()[row].parameters,
                                                 {"do"}, context)});
            for (const level::Argument& argument : calls.back().arguments) {
                if (argument.countdown != none) {
                    context.brain.countdowns[argument.countdown].is_started = true;
                }
            }
        }
    }
    return calls;
}

level::Condition read_decision(json::Value name, json::Value given, LoadContext& context) {
    level::Condition condition;
    condition.decision.row = name.word("decision", json::names_of(sim::decision_table()));
    if (condition.decision.row != none) {
        const auto& parameters = sim::decision_table()[condition.decision.row].parameters;
        condition.decision.arguments = read_arguments(name, given, parameters, {}, context);
    }
    return condition;
}

level::Condition read_condition(json::Value value, LoadContext& context) {
    if (!value.is_object()) {
        return read_decision(value, {}, context);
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
        return {level::Condition::Kind::negation, {}, {read_condition(member.value, context)}};
    }
    const bool is_all = same_word(member.name, "all");
    if (!is_all && !same_word(member.name, "any")) {
        return read_decision(member.key, member.value, context);
    }
    level::Condition group{
        is_all ? level::Condition::Kind::all : level::Condition::Kind::any, {}, {}};
    for (const json::Value part : member.value.items("decisions")) {
        group.parts.push_back(read_condition(part, context));
    }
    return group;
}

}  // namespace

ValueFormat<std::vector<level::Call>> as::actions(When when) {
    return {{.kind = KeyKind::list, .object_name = "action"},
            [=](json::Value value, std::vector<level::Call>& calls, LoadContext& context) {
                // A list that is left out keeps what the state inherits.
                if (value) {
                    calls = read_actions(value, when, context);
                }
            }};
}

ValueFormat<level::Condition> as::condition() {
    return {{.kind = KeyKind::object, .object_name = "condition"},
            [](json::Value value, level::Condition& target, LoadContext& context) {
                target = read_condition(value, context);
            }};
}

}  // namespace nightjar::formats
