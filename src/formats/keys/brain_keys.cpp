#include "formats/keys/brain_keys.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"
#include "formats/keys/value_formats.hpp"

namespace nightjar::formats::as {
namespace {

ValueFormat<int> state_name() {
    return {{.kind = KeyKind::text}, [](json::Value value, int& index, LoadContext& context) {
                index = value.word("state", context.brain.state_names, value ? none : index);
            }};
}

void read_transition(const KeyTable<level::Transition>& table, json::Value value,
                     level::Transition& transition, LoadContext& context) {
    transition.number = context.brain.transition_count++;
    transition.origin = context.brain.name;
    table.read(value, transition, context);
}

ValueFormat<std::vector<level::Transition>> transitions() {
    const std::vector<BoundKey<level::Transition>> keys{
        {"if", &level::Transition::condition, condition(sim::Script::brain).required(),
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

/// A state's own list replaces the one that it inherits.
void replace_transitions(json::Value value, std::vector<level::Transition>& list,
                         LoadContext& context) {
    static const auto format = transitions();
    if (value) {
        list.clear();
        format.read(value, list, context);
    }
}

/// A brain's own list goes before the one that it inherits.
void prepend_transitions(json::Value value, std::vector<level::Transition>& list,
                         LoadContext& context) {
    static const auto format = transitions();
    const std::vector<level::Transition> inherited = std::exchange(list, {});
    format.read(value, list, context);
    list.insert(list.end(), inherited.begin(), inherited.end());
}

ValueFormat<level::BrainState> brain_state() {
    const std::vector<BoundKey<level::BrainState>> keys{
        {"color", &level::BrainState::color, color().with_no_default(),
         "The state's colour in the overlay."},
        {"alerted", &level::BrainState::alerted, flag(),
         R"(Its cone is yellow, and "alerted_factor" times as wide and long.)"},
        {"icon", &level::BrainState::icon, asset("icon", Vocabulary::icons),
         "Shown over the enemy, with the state's name and countdown."},
        {"interruptible", &level::BrainState::is_interruptible, flag(),
         "Whether the transitions that are valid in every state apply in it."},
        {"enter", &level::BrainState::on_enter, actions(When::once),
         "Actions to run once, on entering the state."},
        {"actions", &level::BrainState::on_tick, actions(When::every_tick),
         "Actions to run in every tick. Those that move or turn go here."},
        {"exit", &level::BrainState::on_exit, actions(When::once),
         "Actions to run once, on leaving the state."},
        {"transitions", &level::BrainState::transitions, transitions().read_by(replace_transitions),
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

int index_of_state(const level::Brain& brain, std::string_view name) {
    return find_index(brain.states,
                      [name](const level::BrainState& one) { return same_word(one.name, name); });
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
    for (const json::Member& state : states) {
        if (std::ranges::count(reached, index_of_state(brain, state.name)) == 0) {
            state.key.warn(
                fmt::format("state \"{}\" is unreachable: no transition leads to it; name it in a "
                            "\"then\", or remove it",
                            json::excerpt(state.name)));
        }
    }
}

/// Makes the brain a copy of the one that it is `like`. Returns false if it cannot.
bool inherit(json::Value like, level::Brain& brain, const AssetDatabase& library) {
    // A few bytes copy a whole brain, so a small file could otherwise fill the memory.
    constexpr int most_megabytes_of_brains = 1;
    if (written_size_of(library.brains) > files::bytes_in_megabytes(most_megabytes_of_brains)) {
        like.error(fmt::format(
            R"(the brains are too large together for another to be "like" one; the limit is {} MB)",
            most_megabytes_of_brains));
        return false;
    }
    const int model = like.word("brain", json::names_of(library.brains));
    if (model != none) {
        std::string name = std::move(brain.name);
        brain = library.brains[model];
        brain.name = std::move(name);
        brain.is_shipped = false;
    }
    return model != none;
}

void add_new_states(level::Brain& brain, const std::vector<json::Member>& states) {
    // For states that choose no colour of their own.
    constexpr std::array colors{rgb(0x7fd6c2), rgb(0xffd84d), rgb(0xff6152),
                                rgb(0x8fb8ff), rgb(0xffa640), rgb(0xd79bff)};
    for (const json::Member& member : states) {
        if (index_of_state(brain, member.name) == none) {
            const Color color = colors[brain.states.size() % colors.size()];
            brain.states.emplace_back().name = member.name;
            brain.states.back().color = color;
        }
    }
}

/// The names of the states come first, because the other keys refer to them.
void read_states(const KeyTable<level::Brain>& table, json::Value value, level::Brain& brain,
                 LoadContext& context) {
    constexpr int most_states = 256;
    static const ValueFormat<level::BrainState> state_format = brain_state();

    const json::Object given = value.object(json::names_of(table.rows()));
    if (given["format"]) {
        check_definition_format(value);
    }
    if (!given["like"]) {
        (void)given.required("states");
        (void)given.required("start", R"("name_of_a_state")");
        brain.start = none;
    } else if (!inherit(given["like"], brain, context.library)) {
        return;
    }
    const std::vector<json::Member> states = given["states"].members();
    if (count_of(states) + count_of(brain.states) > most_states) {
        given["states"].error(fmt::format("too many states; the limit is {}", most_states));
        return;
    }
    brain.written_size += value.end_offset() - value.begin_offset();
    add_new_states(brain, states);
    context.brain = {brain.name, json::names_of(brain.states), {}, brain.transition_count};
    for (const std::string& countdown : std::exchange(brain.countdowns, {})) {
        context.brain.countdowns.push_back({countdown, {}, true});
    }
    table.read_values(value, brain, context);
    for (const json::Member& member : states) {
        state_format.read(member.value, brain.states[index_of_state(brain, member.name)], context);
    }
    brain.transition_count = context.brain.transition_count;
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
            {"like", ValueFormat<level::Brain>{brain_name().row},
             R"(A brain to start from. Without one, "start" and "states" are required.)"},
            {"start", &level::Brain::start, state_name(),
             "The name of the state that it begins in."},
            {"states", definitions<level::Brain>(brain_state().row),
             "Its states, by names of your own. One that it inherits changes only in the keys "
             "given."},
            {"transitions", &level::Brain::transitions, transitions().read_by(prepend_transitions),
             "Valid in every state, and tried before the state's own and before any that it "
             "inherits."},
        },
        read_states);
    return format;
}

}  // namespace nightjar::formats::as
