#pragma once

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// The gadget that is an operative's decoy, or `none` while they have it with them.
int decoy_of(const State& state, int operative);

/// Refuses the order unless the decoy is on the map, and no enemy has it.
std::optional<level::Refusal> check_decoy_is_placed(const OrderContext& request);

/// A decoy that has played and that an enemy could pick up from where it stands, or `none`.
int decoy_in_reach(const Mission& mission, const State& state, int enemy);

/// Lets an enemy switch that decoy off. If that has happened to it before, he takes it too.
void stop_decoy_in_reach(const World& world, int enemy);

}  // namespace nightjar::sim
