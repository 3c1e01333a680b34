#include "presentation/sentences.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/ai/interpreter.hpp"

namespace nightjar::presentation {
namespace {

std::string describe_decision(const level::Call& call) {
    const sim::DecisionRow& row = sim::decision_table()[call.row];
    std::string text(row.name);
    for (int index = 0; index < count_of(call.arguments); ++index) {
        const level::Argument& argument = call.arguments[index];
        if (argument.stat != none) {
            text += fmt::format(" {}", level::enemy_stat_table()[argument.stat].name);
        } else if (row.parameters[index].kind == sim::Parameter::Kind::number) {
            text += fmt::format(" {}", argument.number);
        } else if (!argument.word.empty() || !argument.names.empty()) {
            text += " " + (argument.names.empty() ? argument.word : argument.names.front());
        }
    }
    return text;
}

std::string describe_parts(const level::Condition& condition, std::string_view separator) {
    std::string text;
    for (const level::Condition& part : condition.parts) {
        text += text.empty() ? "" : separator;
        text += part.parts.size() > 1 ? fmt::format("({})", describe(part)) : describe(part);
    }
    return text;
}

/// A condition's value, and the decisions that gave it that value.
struct Finding {
    bool holds = false;
    std::vector<std::string> reasons;
};

/// Takes one of `StateChanged::answers` for each decision.
Finding finding_of(const level::Condition& condition, std::vector<bool>::const_iterator& answer) {
    using Kind = level::Condition::Kind;
    if (condition.kind == Kind::decision) {
        const bool holds = *answer++;
        return {holds, {(holds ? "" : "not ") + describe_decision(condition.decision)}};
    }
    Finding held{true, {}};
    Finding failed{false, {}};
    for (const level::Condition& part : condition.parts) {
        const Finding finding = finding_of(part, answer);
        std::ranges::copy(finding.reasons,
                          std::back_inserter((finding.holds ? held : failed).reasons));
    }
    if (condition.kind == Kind::all) {
        return failed.reasons.empty() ? held : failed;
    }
    Finding any = held.reasons.empty() ? failed : held;
    any.holds = any.holds != (condition.kind == Kind::negation);
    return any;
}

}  // namespace

std::string describe(const level::Level& level, const sim::Failure& failure) {
    const std::string subject = title_of(level, failure.subject);
    switch (failure.kind) {
        case sim::Failure::Kind::cannot_destroy:
            return fmt::format("Nothing is left that could destroy {}.", subject);
        case sim::Failure::Kind::cannot_eliminate:
            return fmt::format("Nothing is left that could eliminate {}.", subject);
        case sim::Failure::Kind::shut_indoors:
            return fmt::format("With the alarm out of action, {} will never come out.", subject);
        case sim::Failure::Kind::switch_destroyed:
            return fmt::format("The squad needed {}, and it has been destroyed.", subject);
        case sim::Failure::Kind::scripted:
            return failure.text.empty() ? "The mission has failed." : std::string(failure.text);
        case sim::Failure::Kind::killed:
            break;
    }
    if (failure.killer.is_enemy()) {
        return fmt::format("{} was killed by {}.", subject, title_of(level, failure.killer));
    }
    if (failure.killer.is_thing() &&
        level.things[failure.killer.index].is(level::ThingKind::hazard)) {
        return fmt::format("{} was crushed by {}.", subject, title_of(level, failure.killer));
    }
    return fmt::format("{} was caught in the blast of {}.", subject,
                       failure.killer.is_thing() ? title_of(level, failure.killer) : "a charge");
}

std::string name_of_speaker(const level::Level& level, level::Target speaker) {
    return as_sentence(speaker.is_enemy() ? level.enemies[speaker.index].type.title
                                          : title_of(level, speaker));
}

std::string describe(const level::Level& level, const sim::MessageShown& message) {
    return message.speaker.is_nothing()
               ? std::string(message.text)
               : fmt::format("{}: {}", name_of_speaker(level, message.speaker), message.text);
}

std::string describe(const level::Condition& condition) {
    switch (condition.kind) {
        case level::Condition::Kind::all:
            return describe_parts(condition, " and ");
        case level::Condition::Kind::any:
            return describe_parts(condition, " or ");
        case level::Condition::Kind::negation:
            return "not " + describe_parts(condition, "");
        case level::Condition::Kind::decision:
            break;
    }
    return describe_decision(condition.decision);
}

std::string describe(const level::Transition& transition, bool held) {
    const level::Condition& tested = transition.condition;
    return describe(held ? tested
                         : level::Condition{level::Condition::Kind::negation, {}, {tested}});
}

TransitionText describe(const level::Level& level, const sim::StateChanged& change) {
    const level::Brain& brain = level.brain_of(change.enemy.index);
    const level::BrainState& from = brain.states[change.from];
    const level::Transition& taken = transition_of(brain, change);
    auto answer = change.answers.begin();
    return {from.name, brain.states[change.to].name, describe(taken, change.held),
            fmt::format("{}", fmt::join(finding_of(taken.condition, answer).reasons, " and "))};
}

std::string_view activity_of(const level::Level& level, const sim::State& state, int enemy) {
    const sim::Enemy& self = state.enemies[enemy];
    if (self.is_active()) {
        return level.brain_of(enemy).states[self.mind.state].name;
    }
    if (!self.alive()) {
        return "dead";
    }
    return self.restraint == sim::Restraint::free ? name_of(self.duty) : name_of(self.restraint);
}

std::string id_of(const level::Level& level, const sim::Badge& badge) {
    const std::string kind(name_of(badge.kind));
    return badge.objective == none ? kind : kind + "/" + level.objectives[badge.objective].id;
}

}  // namespace nightjar::presentation
