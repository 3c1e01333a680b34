#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

bool has_alarms(const level::Level& level);

bool is_any_alarm_ringing(const Mission& mission, const State& state);

/// Whether an alarm is ringing in a zone that holds the place.
bool is_alarm_ringing_at(const Mission& mission, const State& state, Vec2 place);

/// The nearest alarm that works, is silent, and has the place in its zone; or `none`.
int alarm_to_raise(const Mission& mission, const State& state, Vec2 place);

/// Sets off a thing if it is an alarm that works, which calls its zone to the clue. Returns
/// whether it was.
bool ring_alarm(const World& world, int thing, level::Target by, Vec2 clue);

/// Sets off each working alarm whose zone holds `place`, which calls that zone to the clue.
/// Returns whether there was one.
bool ring_alarms(const World& world, level::Target by, Vec2 place, Vec2 clue);

/// Silences alarms that have lost power, sends reinforcements out, and takes them back in
/// unless they are wary.
void update_alarms(const World& world);

}  // namespace nightjar::sim
