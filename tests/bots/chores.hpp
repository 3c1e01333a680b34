#pragma once

// Tasks that the route does not list, or lists only once, but that a bot finds it needs.

#include <optional>

#include "bots/route.hpp"
#include "bots/turn.hpp"

namespace nightjar::bots {

/// Whether the world is as a task leaves it. False for one that leaves no such mark, like a cut.
bool is_in_effect(const Turn& turn, const Milestone& milestone);

/// The order that opens a shut door between an operative and a waypoint, if a hand can open it.
std::optional<sim::Order> door_to_open(const Turn& turn, int who, Vec2 waypoint);

/// The passed milestone whose switch has gone back, and so has shut a gate or woken a gun between
/// an operative and a waypoint. Otherwise `none`.
int switch_to_redo(const Turn& turn, std::span<const Milestone> passed, int who,
                   const Waypoint& waypoint);

/// A task that works towards an objective that the passed milestones should have met.
std::optional<sim::Order> task_to_meet(const Turn& turn, std::span<const Milestone> passed,
                                       const level::Objective& objective);

/// The order to take first aid or ammunition that lies within a few steps.
std::optional<sim::Order> supplies_to_take(const Turn& turn, int who);

}  // namespace nightjar::bots
