#include "replay/playback.hpp"

#include <set>

#include "core/ticks.hpp"
#include "formats/scenarios/end_hash.hpp"

namespace nightjar {

void tick_with(const Mission& mission, State& state, std::span<const TimedOrder> orders,
               Events& events) {
    tick(mission, state, orders_at(orders, state.tick), events);
}

void tick_with(const Mission& mission, State& state, const Script& script, Events& events) {
    state.difficulty = script.difficulty_at(state.tick);
    tick_with(mission, state, script.orders, events);
}

State starting_state(const Mission& mission, const Scenario& scenario) {
    return scenario.start ? *scenario.start : starting_state(mission, scenario.difficulty);
}

State without_birds(State state) {
    for (Flock& flock : state.flocks) {
        flock.birds.clear();
    }
    return state;
}

bool has_ended(const Scenario& scenario, const State& state) {
    return state.tick >= scenario.ticks || state.outcome != Outcome::playing;
}

EventRecord end_event(const State& state) {
    return {.kind = EventKind::end, .tick = state.tick, .name = end_hash_of(state)};
}

EventLog run_scenario(const Mission& mission, const Scenario& scenario, Events* all_events) {
    std::set<int> snapshot_ticks;
    for (const Expectation& expectation : scenario.expectations) {
        if (expectation.kind == EventKind::actor) {
            snapshot_ticks.insert(to_ticks(expectation.between->lowest));
        }
    }
    EventLog log;
    State state = starting_state(mission, scenario);
    while (true) {
        if (snapshot_ticks.contains(state.tick)) {
            std::ranges::move(snapshot_actors(mission.level, state), std::back_inserter(log));
        }
        if (has_ended(scenario, state)) {
            log.push_back(end_event(state));
            return log;
        }
        Events events;
        tick_with(mission, state, scenario, events);
        for (const Event& event : events) {
            log.push_back(record_of(mission.level, event));
        }
        if (all_events != nullptr) {
            all_events->insert(all_events->end(), events.begin(), events.end());
        }
    }
}

}  // namespace nightjar
