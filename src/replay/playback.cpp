#include "replay/playback.hpp"

#include <set>

#include "core/ticks.hpp"
#include "formats/scenarios/end_hash.hpp"

namespace nightjar::replay {

void tick_with(const sim::Mission& mission, sim::State& state,
               std::span<const formats::TimedOrder> orders, sim::Events& events) {
    tick(mission, state, formats::orders_at(orders, state.tick), events);
}

void tick_with(const sim::Mission& mission, sim::State& state, const formats::Script& script,
               sim::Events& events) {
    state.difficulty = script.difficulty_at(state.tick);
    tick_with(mission, state, script.orders, events);
}

sim::State starting_state(const sim::Mission& mission, const formats::Scenario& scenario) {
    return scenario.start ? *scenario.start : starting_state(mission, scenario.difficulty);
}

sim::State without_birds(sim::State state) {
    for (sim::Flock& flock : state.flocks) {
        flock.birds.clear();
    }
    return state;
}

bool has_ended(const formats::Scenario& scenario, const sim::State& state) {
    return state.tick >= scenario.ticks || state.outcome != sim::Outcome::playing;
}

formats::EventRecord end_event(const sim::State& state) {
    return {
        .kind = formats::EventKind::end, .tick = state.tick, .name = formats::end_hash_of(state)};
}

formats::EventLog run_scenario(const sim::Mission& mission, const formats::Scenario& scenario,
                               sim::Events* all_events) {
    std::set<int> snapshot_ticks;
    for (const formats::Expectation& expectation : scenario.expectations) {
        if (expectation.kind == formats::EventKind::actor) {
            snapshot_ticks.insert(to_ticks(expectation.between->lowest));
        }
    }
    formats::EventLog log;
    sim::State state = starting_state(mission, scenario);
    while (true) {
        if (snapshot_ticks.contains(state.tick)) {
            std::ranges::move(formats::snapshot_actors(mission, state), std::back_inserter(log));
        }
        if (has_ended(scenario, state)) {
            log.push_back(end_event(state));
            return log;
        }
        sim::Events events;
        tick_with(mission, state, scenario, events);
        for (const sim::Event& event : events) {
            log.push_back(formats::record_of(mission.level, event));
        }
        if (all_events != nullptr) {
            all_events->insert(all_events->end(), events.begin(), events.end());
        }
    }
}

}  // namespace nightjar::replay
