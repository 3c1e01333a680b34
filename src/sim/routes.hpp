#pragma once

// Which route each enemy is on. Wariness and triggers can change that during a mission.

#include "sim/world.hpp"

namespace nightjar::sim {

/// The enemy that this one walks behind, or `none`. One that is given a route leaves its squad.
int leader_of(const level::Level& level, const State& state, int enemy);

/// The route that an enemy patrols now, which is its leader's if it has one. A trigger's route
/// comes before a wary route.
const level::Route& route_of(const level::Level& level, const State& state, int enemy);

/// Makes an enemy, or its ghost, head for the first point of its route.
void restart_route(Enemy& enemy);

/// Starts an enemy and its followers on one of `Level::routes`.
void give_route(const World& world, int enemy, int route);

}  // namespace nightjar::sim
