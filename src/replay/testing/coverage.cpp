#include "replay/testing/coverage.hpp"

#include <fmt/format.h>

#include "presentation/sentences.hpp"
#include "sim/ai/interpreter.hpp"

namespace nightjar::replay {

void Coverage::add_run(const level::Level& level, const sim::Events& events) {
    formats_.insert(level.format);
    for (const sim::Event& event : events) {
        event.handle([&](const sim::StateChanged& change) {
            // A level's own brain may have the name of a shipped one, but proves nothing about it.
            if (const level::Brain& brain = level.brain_of(change.enemy.index); brain.is_shipped) {
                const level::Transition& transition = transition_of(brain, change);
                taken_.emplace(level.format, transition.origin, transition.number, change.held);
            }
        });
    }
}

Coverage::Tally Coverage::tally(int format, const level::Brain& brain) const {
    Tally tally{format == 1 ? brain.name : fmt::format("{} (format {})", brain.name, format)};
    const auto count = [&](std::string_view from,
                           const std::vector<level::Transition>& transitions) {
        for (const level::Transition& transition : transitions) {
            for (const bool held : {true, false}) {
                const int next = held ? transition.then_state : transition.else_state;
                // An inherited transition is counted in the brain that it is written in.
                if (next == none || transition.origin != brain.name) {
                    continue;
                }
                ++tally.total;
                const std::string& to = brain.states[next].name;
                if (!taken_.contains({format, brain.name, transition.number, held})) {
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

std::vector<Coverage::Tally> Coverage::tallies() const {
    std::vector<Tally> all;
    for (const int format : formats_.empty() ? std::set{1} : formats_) {
        for (const level::Brain& brain : library_.for_format(format).brains) {
            all.push_back(tally(format, brain));
        }
    }
    return all;
}

bool Coverage::is_complete() const {
    return std::ranges::all_of(tallies(), [](const Tally& one) { return one.missed.empty(); });
}

std::string Coverage::report() const {
    std::string text;
    for (const auto& [brain, total, missed] : tallies()) {
        text += fmt::format("brain {}: {} of {} transitions taken\n", brain,
                            total - count_of(missed), total);
        for (const std::string& transition : missed) {
            text += fmt::format("  never taken: {}\n", transition);
        }
    }
    return text;
}

}  // namespace nightjar::replay
