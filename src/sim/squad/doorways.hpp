#pragma once

// Orders whose only way leads through doors that the operative can open.

#include <optional>

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// Whether a walk that ends at `end` has been cut off from a place that could be stood on.
bool is_cut_off(const Mission& mission, const State& state, int operative, Vec2 end, Vec2 place);

/// Whether a move or a task has no way to its place, and nothing else against it.
bool lacks_a_way(const OrderContext& request);

/// A copy of the state in which every door that an operative could open stands open. Nothing if
/// there is no such door.
std::optional<State> with_doors_open(const Mission& mission, const State& state, int operative);

/// For an order that has no way as things stand: the order to open the first door on a way that
/// doors would give it. Nothing if they would give it none.
std::optional<Order> door_opening_for(const OrderContext& request);

/// Starts on that door, and puts the order back at the head of the plan. Returns whether it did.
bool open_the_way(const World& world, const Order& order);

}  // namespace nightjar::sim
