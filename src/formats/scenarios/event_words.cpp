#include "formats/scenarios/event_words.hpp"

#include <set>
#include <utility>

#include "presentation/orders.hpp"
#include "presentation/sentences.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::formats {
namespace {

using Strings = std::vector<std::string>;

void add_all(Strings& words, const auto& more) {
    for (const auto& word : more) {
        if (std::ranges::count(words, word) == 0) {
            words.emplace_back(word);
        }
    }
}

EventWords listed(std::string_view noun, const auto& names) {
    return {noun, Strings(names.begin(), names.end())};
}

/// The brain of the subject, or with no subject, those of all the level's enemies.
std::set<const level::Brain*> brains_in_use(const EventWordSource& source) {
    std::set<const level::Brain*> brains;
    for (int enemy = 0; enemy < count_of(source.level.enemies); ++enemy) {
        if (source.subject.is_nothing() || source.subject == level::Target::enemy(enemy)) {
            brains.insert(&source.level.brain_of(enemy));
        }
    }
    return brains;
}

EventWords brain_states(const EventWordSource& source) {
    EventWords words{"state"};
    for (const level::Brain* brain : brains_in_use(source)) {
        add_all(words.possible, json::names_of(brain->states));
    }
    for (const level::Brain& brain : source.level.brains) {
        add_all(words.out_of_place, json::names_of(brain.states));
    }
    words.objection = source.subject.is_nothing()
                          ? "is not a state of any enemy in this level"
                          : "is not a state of " + id_of(source.level, source.subject);
    return words;
}

EventWords actor_states(const EventWordSource& source) {
    if (source.subject.is_thing()) {
        return listed("state", enum_names<sim::Movable::Status>);
    }
    EventWords words = brain_states(source);
    if (source.subject.is_nothing()) {
        add_all(words.possible, enum_names<sim::Movable::Status>);
    }
    if (!source.subject.is_enemy()) {
        add_all(words.possible, enum_names<sim::Activity>);
    }
    if (!source.subject.is_operative()) {
        add_all(words.possible,
                json::Words{"dead", name_of(sim::Duty::unpowered), name_of(sim::Duty::reserve),
                            name_of(sim::Duty::absent), name_of(sim::Restraint::held),
                            name_of(sim::Restraint::trapped), name_of(sim::Restraint::unconscious),
                            name_of(sim::Restraint::tied)});
    }
    return words;
}

void add_decisions(const level::Condition& condition, Strings& words) {
    if (condition.kind == level::Condition::Kind::decision) {
        const std::string decision = presentation::describe(condition);
        add_all(words, Strings{decision, "not " + decision});
    }
    for (const level::Condition& part : condition.parts) {
        add_decisions(part, words);
    }
}

/// For `why`, each whole condition; for `because`, each decision in one.
EventWords conditions(const EventWordSource& source) {
    EventWords words{"condition"};
    const auto add = [&](const std::vector<level::Transition>& transitions) {
        for (const level::Transition& transition : transitions) {
            if (source.field == "because") {
                add_decisions(transition.condition, words.possible);
            } else {
                add_all(words.possible,
                        Strings{presentation::describe(transition, transition.then_state != none),
                                presentation::describe(transition, transition.else_state == none)});
            }
        }
    };
    for (const level::Brain* brain : brains_in_use(source)) {
        add(brain->transitions);
        for (const level::BrainState& state : brain->states) {
            add(state.transitions);
        }
    }
    return words;
}

EventWords failure_sentences(const level::Level& level) {
    std::set<std::string> sentences;
    const json::Words ids = target_ids_of(level);
    for (const std::string_view id : ids) {
        const level::Target target = target_named(level, id);
        for (const sim::Failure::Kind kind : enum_values<sim::Failure::Kind>) {
            if (kind != sim::Failure::Kind::killed && kind != sim::Failure::Kind::scripted) {
                sentences.insert(presentation::describe(level, sim::Failure{kind, target}));
            }
        }
        for (int victim = 0; victim < count_of(level.operatives); ++victim) {
            sentences.insert(presentation::describe(
                level, sim::Failure{sim::Failure::Kind::killed, level::Target::operative(victim),
                                    target}));
        }
    }
    for (const std::string& text : sim::trigger_texts(level, "lose")) {
        sentences.insert(presentation::describe(
            level, sim::Failure{sim::Failure::Kind::scripted, {}, {}, text}));
    }
    return listed("reason", sentences);
}

EventWords reasons(const EventWordSource& source) {
    if (source.kind == EventKind::lost || source.kind == EventKind::failed) {
        return failure_sentences(source.level);
    }
    if (source.kind != EventKind::refused) {
        return conditions(source);
    }
    EventWords words{"reason"};
    for (const level::Refusal refusal : enum_values<level::Refusal>) {
        words.possible.emplace_back(presentation::describe(refusal));
    }
    return words;
}

EventWords order_kinds(EventKind event) {
    EventWords words{.noun = "order", .objection = R"(is not a task; a walk ends with "arrived")"};
    for (const level::OrderKind kind : enum_values<level::OrderKind>) {
        const bool is_reported = event != EventKind::did || is_task(kind);
        (is_reported ? words.possible : words.out_of_place).emplace_back(name_of(kind));
    }
    return words;
}

EventWords thing_changes(const EventWordSource& source) {
    EventWords words = listed("state", enum_names<sim::ThingChange>);
    if (!source.subject.is_thing()) {
        return words;
    }
    const level::ThingSetup& thing = source.level.things[source.subject.index];
    words.out_of_place = std::exchange(words.possible, {});
    words.objection = "is not something that happens to " + thing.id;
    const sim::ThingRules& rules = sim::rules_of(thing.type.kind);
    for (const sim::ThingChange change : enum_values<sim::ThingChange>) {
        if (change == rules.turned_on || change == rules.turned_off ||
            change == sim::ThingChange::destroyed ||
            (change == sim::ThingChange::unlocked && thing.locked) ||
            (change == sim::ThingChange::taken && thing.is(level::ThingKind::pickup))) {
            words.possible.emplace_back(name_of(change));
        }
    }
    return words;
}

EventWords states_of(const EventWordSource& source) {
    switch (source.kind) {
        case EventKind::actor:
            return actor_states(source);
        case EventKind::duty:
            return listed("state", sim::duty_names);
        case EventKind::flock:
            return listed("state", sim::mood_names);
        case EventKind::power:
            return listed("state", enum_names<sim::Power>);
        case EventKind::thing:
            return thing_changes(source);
        default:
            return brain_states(source);
    }
}

}  // namespace

std::optional<EventWords> words_of(const EventWordSource& source) {
    const std::string_view field = source.field;
    if (field == "from" || field == "to" || field == "state") {
        return states_of(source);
    }
    if (field == "why" || field == "because") {
        return reasons(source);
    }
    if (field == "what") {
        return listed("subject", enum_names<sim::Noticed::What>);
    }
    if (field == "link") {
        return listed("link", enum_names<level::LinkType>);
    }
    if (field == "order") {
        return order_kinds(source.kind);
    }
    if (field == "name") {
        return listed("sound", source.library.sounds);
    }
    if (field == "circuit") {
        return listed("circuit", source.level.circuits);
    }
    if (field == "text") {
        return listed("message", sim::trigger_texts(source.level, "say"));
    }
    if (field == "trigger") {
        return listed("trigger", json::ids_of(source.level.triggers));
    }
    return std::nullopt;
}

}  // namespace nightjar::formats
