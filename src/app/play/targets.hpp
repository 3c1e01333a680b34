#pragma once

// Which enemy or thing a place on the map stands for.

#include "sim/squad/task_rules.hpp"

namespace nightjar::app {

// How far outside something, in metres, a click still counts as on it.
constexpr float click_margin = 0.4F;
constexpr float aiming_margin = 1.1F;
/// The radius, in metres, for clicking on a thing that has no body and lies on the ground.
constexpr float item_radius = 0.3F;

/// The metres from a place to the body of an enemy or a thing. On its badge, that is 0.
float gap_to(const sim::Mission& mission, const sim::State& state, level::Target target,
             Vec2 place);

/// The things that can be pointed at, and the same with the enemies too.
std::vector<level::Target> things_left(const sim::Mission& mission, const sim::State& state);
std::vector<level::Target> all_targets(const sim::Mission& mission, const sim::State& state);

/// Aims an order at a target. `use` stands for whatever is usually done with a thing.
sim::OrderContext aimed_at(sim::OrderContext request, level::Target target);
bool suits(const sim::OrderContext& request, level::Target target);

/// The nearest candidate that suits the order. An unsuitable one must be right under the mouse.
level::Target best_target(const sim::OrderContext& request,
                          const std::vector<level::Target>& candidates, float margin);

/// The lorry whose brake would be let off by a click at a place, or nothing.
level::Target brake_at(const sim::Mission& mission, const sim::State& state, Vec2 place,
                       float margin);

/// The nearest enemy within `margin` metres of a place who is knocked out, or will be by the plan.
level::Target enemy_to_tie(const sim::Mission& mission, const sim::State& state, int who,
                           Vec2 place, float margin);

}  // namespace nightjar::app
