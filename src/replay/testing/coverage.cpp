#include "replay/testing/coverage.hpp"

#include <fmt/format.h>

#include "presentation/sentences.hpp"

namespace nightjar::replay {

void Coverage::add_run(const level::Level& level, const sim::Events& events) {
    for (const sim::Event& event : events) {
        event.handle([&](const sim::StateChanged& change) {
            // A level's own brain may have the name of a shipped one, but proves nothing about it.
            if (const level::Brain& brain = level.brain_of(change.enemy.index); brain.is_shipped) {
                taken_.emplace(brain.name, change.transition, brain.states[change.to].name);
            }
        });
    }
}

Coverage::Tally Coverage::tally(const level::Brain& brain) const {
    Tally tally;
    const auto count = [&](std::string_view from,
                           const std::vector<level::Transition>& transitions) {
        for (const level::Transition& transition : transitions) {
            for (const bool held : {true, false}) {
                const int next = held ? transition.then_state : transition.else_state;
                if (next == none) {
                    continue;
                }
                ++tally.total;
                const std::string& to = brain.states[next].name;
                if (!taken_.contains({brain.name, transition.number, to})) {
                    tally.missed.push_back(
                        fmt::format("{} -> {} {} {}", from, to, held ? "if" : "unless",
                                    presentation::describe(transition.condition)));
                }
            }
        }
    };
    count("any state", brain.transitions);
    for (const level::BrainState& state : brain.states) {
        count(state.name, state.transitions);
    }
    return tally;
}

bool Coverage::is_complete() const {
    return std::ranges::all_of(
        library_.brains, [this](const level::Brain& brain) { return tally(brain).missed.empty(); });
}

std::string Coverage::report() const {
    std::string text;
    for (const level::Brain& brain : library_.brains) {
        const auto [total, missed] = tally(brain);
        text += fmt::format("brain {}: {} of {} transitions taken\n", brain.name,
                            total - count_of(missed), total);
        for (const std::string& transition : missed) {
            text += fmt::format("  never taken: {}\n", transition);
        }
    }
    return text;
}

}  // namespace nightjar::replay
