#pragma once

#include <span>

#include "formats/scenarios/scenario.hpp"
#include "sim/tick.hpp"

namespace nightjar::replay {

/// Runs one tick with whichever of the orders, which are sorted by time, belong to it.
void tick_with(const sim::Mission& mission, sim::State& state,
               std::span<const formats::TimedOrder> orders, sim::Events& events);

/// Runs one tick with the script's orders and difficulty for that tick.
void tick_with(const sim::Mission& mission, sim::State& state, const formats::Script& script,
               sim::Events& events);

sim::State starting_state(const sim::Mission& mission, const formats::Scenario& scenario);

/// Removes single birds, so that the state ticks faster. Gameplay reads only whole flocks.
sim::State without_birds(sim::State state);

/// A run ends when its time is up, or when the mission is won or lost.
bool has_ended(const formats::Scenario& scenario, const sim::State& state);

/// The last event of a run, which carries the hash of the final state.
formats::EventRecord end_event(const sim::State& state);

/// Every event of a whole run, with `actor` events at the times that expectations ask about.
/// `all_events`, if given, gains the typed events too.
formats::EventLog run_scenario(const sim::Mission& mission, const formats::Scenario& scenario,
                               sim::Events* all_events = nullptr);

}  // namespace nightjar::replay
