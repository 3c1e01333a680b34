#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whether an enemy is dead, or a thing destroyed or taken.
bool is_gone(const State& state, level::Target target);

/// Runs the actions of each trigger whose moment has come. Each is tried once a tick, in the
/// level's order, so triggers that set each other off cannot hold up a tick.
void update_triggers(const World& world);

/// Whether a trigger will lose the mission within this many ticks, if only the clock changes.
bool is_loss_due(const Mission& mission, State state, int ticks);

/// Every call of the action with this name in the level's triggers.
std::vector<const level::Call*> trigger_calls(const level::Level& level, std::string_view action);

/// The `text` of each of those calls, for `say` or `lose`.
std::vector<std::string> trigger_texts(const level::Level& level, std::string_view action);

/// Whether the level has objectives or a trigger that wins it, and so is not free play.
bool has_a_goal(const level::Level& level);

}  // namespace nightjar::sim
