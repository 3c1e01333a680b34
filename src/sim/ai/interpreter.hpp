#pragma once

#include <optional>
#include <string>

#include "sim/world.hpp"

namespace nightjar::sim {

/// Runs every enemy's brain for one tick: at most one transition, then the state's actions.
/// `stimuli`, one for each enemy, are used only as the causes in events.
void think(const World& world, std::span<const Stimulus> stimuli);

const level::BrainState& brain_state_of(const Mission& mission, const State& state, int enemy);

/// Whether an enemy is up and about, in a state that has no icon and is not alerted.
bool is_calm(const Mission& mission, const State& state, int enemy);

/// The transition that a change of state took.
const level::Transition& transition_of(const level::Brain& brain, const StateChanged& change);

/// The ticks until the enemy leaves its state if nothing happens, where a timer decides that.
std::optional<int> countdown_of(const Mission& mission, const State& state, int enemy);

}  // namespace nightjar::sim
