#include "formats/brain_format.hpp"

#include <array>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/brain_keys.hpp"
#include "json/syntax_advice.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"

namespace nightjar {
namespace {

constexpr int most_states = 256;
/// For states that choose no colour of their own.
constexpr std::array state_colors{rgb(0x7fd6c2), rgb(0xffd84d), rgb(0xff6152),
                                  rgb(0x8fb8ff), rgb(0xffa640), rgb(0xd79bff)};

Argument fallback_argument(const Parameter& parameter) {
    Argument argument;
    if (parameter.kind != Parameter::Kind::number) {
        argument.word = parameter.fallback;
        return argument;
    }
    argument.stat = find_index(enemy_stat_table(),
                               [&](const auto& row) { return row.name == parameter.fallback; });
    if (argument.stat == none && !parameter.fallback.empty()) {
        argument.number = std::stof(std::string(parameter.fallback));
    }
    return argument;
}

enum class When { once, every_tick };

void warn_if_misplaced(Value name, const ActionRow& action, When when) {
    if (action.is_one_off && when == When::every_tick) {
        name.warn(fmt::format(R"("{}" will repeat 60 times a second here; put it in "enter")",
                              action.name));
    } else if (!action.is_one_off && when == When::once) {
        name.warn(fmt::format(R"("{}" lasts one tick here; put it in the state's "actions")",
                              action.name));
    }
}

class BrainReader {
public:
    BrainReader(const Library& library, Words state_names)
        : library_(library), state_names_(std::move(state_names)) {}

    [[nodiscard]] int read_state_name(Value value) const {
        return value.word("state", state_names_);
    }

    [[nodiscard]] BrainState read_state(const Member& member, Color fallback_color) {
        const Object object = member.value.object(names_of(brain_state_keys()));
        return {.name = std::string(member.name),
                .color = object["color"].color(fallback_color),
                .alerted = object["alerted"].flag(),
                .icon = read_asset_name(object["icon"], "icon", library_, library_.icons),
                .on_enter = read_actions(object["enter"], When::once),
                .on_tick = read_actions(object["actions"], When::every_tick),
                .on_exit = read_actions(object["exit"], When::once),
                .transitions = read_transitions(object["transitions"])};
    }

    [[nodiscard]] std::vector<Transition> read_transitions(Value list) {
        std::vector<Transition> transitions;
        for (const Value item : list.items("transitions")) {
            const Object object = item.object(names_of(transition_keys()));
            transitions.push_back({.number = transition_count_++,
                                   .condition = read_condition(object.required("if")),
                                   .then_state = read_state_name(object["then"]),
                                   .else_state = read_state_name(object["else"]),
                                   .actions = read_actions(object["actions"], When::once)});
        }
        return transitions;
    }

    /// Reports any countdown that is tested but never started, and returns the names of all.
    std::vector<std::string> finish_countdowns() {
        Words started;
        for (const Countdown& countdown : countdowns_) {
            if (countdown.is_started) {
                started.push_back(countdown.name);
            }
        }
        std::vector<std::string> names;
        for (const Countdown& countdown : countdowns_) {
            if (!countdown.is_started) {
                countdown.first_use.unknown("countdown", started);
            }
            names.push_back(countdown.name);
        }
        return names;
    }

private:
    struct Countdown {
        std::string name;
        Value first_use;
        bool is_started = false;
    };

    int read_countdown(Value value) {
        const std::string name = value.text();
        const int known = find_index(
            countdowns_, [&](const Countdown& one) { return same_word(one.name, name); });
        if (known != none || !value.is_text()) {
            return known;
        }
        countdowns_.push_back({name, value});
        return count_of(countdowns_) - 1;
    }

    [[nodiscard]] Argument read_argument(Value value, const Parameter& parameter) {
        if (!value) {
            return fallback_argument(parameter);
        }
        Argument argument;
        if (parameter.kind == Parameter::Kind::sound) {
            argument.word = read_asset_name(value, "sound", library_, library_.sounds);
        } else if (parameter.kind == Parameter::Kind::countdown) {
            argument.countdown = read_countdown(value);
            argument.word = argument.countdown == none ? "" : value.text();
        } else if (value.is_text() && !value.is_number() && number_advice(value.text()).empty()) {
            argument.stat = value.word("stat", names_of(enemy_stat_table()));
        } else {
            argument.number = value.number(argument_range);
        }
        return argument;
    }

    /// `given` is an object of named parameters, the first parameter alone, or an empty place.
    [[nodiscard]] std::vector<Argument> read_arguments(Value name, Value given,
                                                       const std::vector<Parameter>& parameters,
                                                       Words other_keys) {
        if (given.is_object()) {
            std::ranges::copy(names_of(parameters), std::back_inserter(other_keys));
            (void)given.object(other_keys);
        } else if (given && parameters.empty()) {
            name.error(fmt::format("\"{0}\" takes no parameters; write just \"{0}\"", name.text()));
        }
        std::vector<Argument> arguments;
        for (const Parameter& parameter : parameters) {
            const bool is_shorthand = arguments.empty() && !given.is_object();
            const Value value = is_shorthand ? given : given.peek(parameter.name);
            if (!value && parameter.fallback.empty()) {
                name.error(
                    fmt::format("\"{}\" needs the parameter \"{}\"", name.text(), parameter.name));
            }
            arguments.push_back(read_argument(value, parameter));
        }
        return arguments;
    }

    [[nodiscard]] std::vector<Call> read_actions(Value list, When when) {
        std::vector<Call> calls;
        for (const Value item : list.items("actions")) {
            const Value name = item.is_object() ? Object(item).required("do", R"("sweep")") : item;
            const int row = name.word("action", names_of(action_table()));
            if (row != none) {
                warn_if_misplaced(name, action_table()[row], when);
                const Value given = item.is_object() ? item : Value();
                calls.push_back(
                    {row, read_arguments(name, given, action_table()[row].parameters, {"do"})});
                for (const Argument& argument : calls.back().arguments) {
                    if (argument.countdown != none) {
                        countdowns_[argument.countdown].is_started = true;
                    }
                }
            }
        }
        return calls;
    }

    [[nodiscard]] Condition read_decision(Value name, Value given) {
        Condition condition;
        condition.decision.row = name.word("decision", names_of(decision_table()));
        if (condition.decision.row != none) {
            const auto& parameters = decision_table()[condition.decision.row].parameters;
            condition.decision.arguments = read_arguments(name, given, parameters, {});
        }
        return condition;
    }

    [[nodiscard]] Condition read_condition(Value value) {
        if (!value.is_object()) {
            return read_decision(value, {});
        }
        const std::vector<Member> members = value.members();
        if (members.empty()) {
            value.error(R"(expected a decision and its value, as in {"elapsed": 2})");
            return {};
        }
        if (members.size() > 1) {
            value.error(R"(expected exactly one decision; combine several with "all" or "any")");
            return {};
        }
        const Member& member = members.front();
        if (same_word(member.name, "not")) {
            return {Condition::Kind::negation, {}, {read_condition(member.value)}};
        }
        const bool is_all = same_word(member.name, "all");
        if (!is_all && !same_word(member.name, "any")) {
            return read_decision(member.key, member.value);
        }
        Condition group{is_all ? Condition::Kind::all : Condition::Kind::any, {}, {}};
        for (const Value part : member.value.items("decisions")) {
            group.parts.push_back(read_condition(part));
        }
        return group;
    }

    const Library& library_;
    Words state_names_;
    std::vector<Countdown> countdowns_;
    int transition_count_ = 0;
};

void warn_of_unreachable_states(const Brain& brain, const std::vector<Member>& states) {
    std::vector<int> reached{brain.start};
    const auto follow = [&](const std::vector<Transition>& transitions) {
        for (const Transition& transition : transitions) {
            for (const int next : {transition.then_state, transition.else_state}) {
                if (next != none && std::ranges::count(reached, next) == 0) {
                    reached.push_back(next);
                }
            }
        }
    };
    follow(brain.transitions);
    for (int visited = 0; visited < count_of(reached); ++visited) {
        follow(brain.states[reached[visited]].transitions);
    }
    for (int state = 0; state < count_of(states); ++state) {
        if (std::ranges::count(reached, state) == 0) {
            states[state].key.warn(
                fmt::format("state \"{}\" is unreachable: no transition leads to it; name it in a "
                            "\"then\", or remove it",
                            excerpt(states[state].name)));
        }
    }
}

}  // namespace

Brain read_brain(std::string_view name, Value value, const Library& library) {
    const Object object = value.object(names_of(brain_keys()));
    if (object["format"]) {
        check_format(value);
    }
    Brain brain;
    brain.name = name;
    const std::vector<Member> states = object.required("states").members();
    if (count_of(states) > most_states) {
        object["states"].error(fmt::format("too many states; the limit is {}", most_states));
        return brain;
    }
    BrainReader reader(library, names_of(states));
    brain.start = reader.read_state_name(object.required("start", R"("name_of_a_state")"));
    brain.transitions = reader.read_transitions(object["transitions"]);
    for (const Member& state : states) {
        const Color color = state_colors[brain.states.size() % state_colors.size()];
        brain.states.push_back(reader.read_state(state, color));
    }
    brain.countdowns = reader.finish_countdowns();
    if (brain.start != none) {
        warn_of_unreachable_states(brain, states);
    }
    return brain;
}

}  // namespace nightjar
