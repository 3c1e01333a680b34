#pragma once

// The uses of a task that are worth trying. The prover tries them in the real simulation, so a use
// need only be plausible, and no rule of play reads one.

#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {

/// The uses that the task in `request.order` offers to its operative, less any that are refused
/// wherever they stand. Where there are too many to list, each call gives a few at random.
std::vector<Use> uses_of(const OrderContext& request, Random& random);

/// What a task offers unless it says otherwise: each target, or a place near each enemy.
std::vector<Use> plain_uses(const OrderContext& request, Random& random);

/// Each target for a gun, with as many shots as it takes.
std::vector<Use> shots_worth_firing(const OrderContext& request, Random& random);

/// A place within earshot of each enemy who would hear the task.
std::vector<Use> lures_within_earshot(const OrderContext& request, Random& random);

/// Adds a use aimed at some ground that is between two distances from `centre`, if it finds any.
void offer_near(const OrderContext& request, Vec2 centre, float nearest, float furthest,
                Random& random, std::vector<Use>& uses);

/// Adds a task for the use's first operative, which waits until the earlier orders are done.
void follow_with(Use& use, level::OrderKind task, level::Target target = {});

}  // namespace nightjar::sim
