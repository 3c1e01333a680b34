#include "formats/keys/brain_keys.hpp"

#include <array>

#include <fmt/format.h>

#include "formats/keys/value_formats.hpp"

namespace nightjar::formats::as {
namespace {

ValueFormat<int> state_name() {
    return {{.kind = KeyKind::text}, [](json::Value value, int& index, LoadContext& context) {
                index = value.word("state", context.brain.state_names);
            }};
}

void read_transition(const KeyTable<level::Transition>& table, json::Value value,
                     level::Transition& transition, LoadContext& context) {
    transition.number = context.brain.transition_count++;
    table.read(value, transition, context);
}

ValueFormat<std::vector<level::Transition>> transitions() {
    const std::vector<BoundKey<level::Transition>> keys{
        {"if", &level::Transition::condition, condition().required(),
         R"(A decision, or several combined with "all", "any" and "not".)"},
        {"then", &level::Transition::then_state, state_name(),
         "The state to enter if it holds. With none, it remains."},
        {"else", &level::Transition::else_state, state_name(),
         "The state to enter if it does not hold. With none, it remains."},
        {"actions", &level::Transition::actions, actions(When::once),
         "Actions to run between leaving one state and entering another."},
    };
    return list("transitions", object("transition", keys, read_transition), longest_list);
}

ValueFormat<level::BrainState> brain_state() {
    const std::vector<BoundKey<level::BrainState>> keys{
        {"color", &level::BrainState::color, color().with_no_default(),
         "The state's colour in the overlay."},
        {"alerted", &level::BrainState::alerted, flag(),
         R"(Its cone is yellow, and "alerted_factor" times as wide and long.)"},
        {"icon", &level::BrainState::icon, asset("icon", Vocabulary::icons),
         "Shown over the enemy, with the state's name and countdown."},
        {"enter", &level::BrainState::on_enter, actions(When::once),
         "Actions to run once, on entering the state."},
        {"actions", &level::BrainState::on_tick, actions(When::every_tick),
         "Actions to run in every tick. Those that move or turn go here."},
        {"exit", &level::BrainState::on_exit, actions(When::once),
         "Actions to run once, on leaving the state."},
        {"transitions", &level::BrainState::transitions, transitions(),
         "Ways out of the state. The first that names a state wins."},
    };
    return object("state", keys);
}

/// Reports any countdown that is tested but never started.
void check_countdowns(const std::vector<BrainContext::Countdown>& countdowns) {
    json::Words started;
    for (const auto& countdown : countdowns) {
        if (countdown.is_started) {
            started.push_back(countdown.name);
        }
    }
    for (const auto& countdown : countdowns) {
        if (!countdown.is_started) {
            countdown.first_use.unknown("countdown", started);
        }
    }
}

void warn_of_unreachable_states(const level::Brain& brain,
                                const std::vector<json::Member>& states) {
    std::vector<int> reached{brain.start};
    const auto follow = [&](const std::vector<level::Transition>& transitions) {
        for (const level::Transition& transition : transitions) {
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
                            json::excerpt(states[state].name)));
        }
    }
}

/// The names of the states come first, because the other keys refer to them.
void read_states(const KeyTable<level::Brain>& table, json::Value value, level::Brain& brain,
                 LoadContext& context) {
    constexpr int most_states = 256;
    // For states that choose no colour of their own.
    constexpr std::array colors{rgb(0x7fd6c2), rgb(0xffd84d), rgb(0xff6152),
                                rgb(0x8fb8ff), rgb(0xffa640), rgb(0xd79bff)};
    static const ValueFormat<level::BrainState> state_format = brain_state();

    const json::Object given = value.object(json::names_of(table.rows()));
    if (given["format"]) {
        check_format(value);
    }
    const std::vector<json::Member> states = given.required("states").members();
    if (count_of(states) > most_states) {
        given["states"].error(fmt::format("too many states; the limit is {}", most_states));
        return;
    }
    context.brain = {json::names_of(states)};
    table.read_values(value, brain, context);
    for (const json::Member& member : states) {
        level::BrainState state;
        state.name = member.name;
        state.color = colors[brain.states.size() % colors.size()];
        state_format.read(member.value, state, context);
        brain.states.push_back(std::move(state));
    }
    for (const auto& countdown : context.brain.countdowns) {
        brain.countdowns.push_back(countdown.name);
    }
    check_countdowns(context.brain.countdowns);
    if (brain.start != none) {
        warn_of_unreachable_states(brain, states);
    }
}

}  // namespace

const ValueFormat<level::Brain>& brain() {
    static const auto format = object<level::Brain>(
        "brain",
        {
            format_key(),
            schema_key(),
            {"start", &level::Brain::start, state_name().required(R"("name_of_a_state")"),
             "The name of the state that it begins in."},
            {"states", definitions<level::Brain>(brain_state().row).required(),
             "Its states, by names of your own."},
            {"transitions", &level::Brain::transitions, transitions(),
             "Valid in every state, and tried before the state's own."},
        },
        read_states);
    return format;
}

}  // namespace nightjar::formats::as
