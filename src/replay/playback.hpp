#pragma once

#include <span>

#include "formats/scenarios/scenario.hpp"
#include "sim/tick.hpp"

namespace nightjar {

/// Runs one tick with whichever of the orders, which are sorted by time, belong to it.
void tick_with(const Mission& mission, State& state, std::span<const TimedOrder> orders,
               Events& events);

/// Runs one tick with the script's orders and difficulty for that tick.
void tick_with(const Mission& mission, State& state, const Script& script, Events& events);

State starting_state(const Mission& mission, const Scenario& scenario);

/// Removes single birds, so that the state ticks faster. Gameplay reads only whole flocks.
State without_birds(State state);

/// A run ends when its time is up, or when the mission is won or lost.
bool has_ended(const Scenario& scenario, const State& state);

/// The last event of a run, which carries the hash of the final state.
EventRecord end_event(const State& state);

/// Every event of a whole run, with `actor` events at the times that expectations ask about.
/// `all_events`, if given, gains the typed events too.
EventLog run_scenario(const Mission& mission, const Scenario& scenario,
                      Events* all_events = nullptr);

}  // namespace nightjar
